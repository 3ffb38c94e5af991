{{ config(enabled=in_use()) }}

{{ conformed('exchange_rates') }}
