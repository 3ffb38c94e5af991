{{ config(enabled=in_use()) }}

{{ conformed('warehouse_tasks') }}
