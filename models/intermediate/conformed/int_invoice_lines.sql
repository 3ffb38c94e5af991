{{ config(enabled=in_use()) }}

{{ conformed('invoice_lines') }}
