{{ config(enabled=in_use()) }}
{{ incremental_table() }}

{{ conformed('purchase_order_lines') }}
