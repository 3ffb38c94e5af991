{{ config(enabled=in_use()) }}

{{ conformed('purchase_order_lines') }}
