{{ config(enabled=in_use()) }}

{{ conformed('sales_order_lines') }}
