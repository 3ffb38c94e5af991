{{ config(enabled=in_use()) }}

{{ dimension('customer') }}
