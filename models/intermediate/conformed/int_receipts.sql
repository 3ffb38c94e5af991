{{ config(enabled=in_use()) }}

{{ conformed('receipts') }}
