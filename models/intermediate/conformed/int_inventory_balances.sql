{{ config(enabled=in_use()) }}

{{ conformed('inventory_balances') }}
