{{ config(enabled=in_use('netsuite')) }}

{{ netsuite_parties('supplier', 'vendor') }}
