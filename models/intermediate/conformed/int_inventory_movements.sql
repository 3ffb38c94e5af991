{{ config(enabled=in_use()) }}
{{ incremental_table() }}

{{ conformed('inventory_movements') }}
