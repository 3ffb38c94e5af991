{{ config(enabled=in_use()) }}
{{ incremental_table() }}

{{ conformed('sales_order_lines') }}
