{{ config(enabled=in_use()) }}

{{ conformed('work_orders') }}
