{{ config(enabled=in_use()) }}

{{ conformed('shipments') }}
