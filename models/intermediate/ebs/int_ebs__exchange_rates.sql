{{ config(enabled=in_use('ebs')) }}

{{ oracle_exchange_rates('ebs') }}
