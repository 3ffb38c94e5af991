{{ config(enabled=in_use()) }}
{{ incremental_table() }}

{{ conformed('warehouse_tasks') }}
