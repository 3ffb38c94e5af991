{{ config(enabled=in_use('fusion')) }}

{{ oracle_exchange_rates('fusion') }}
