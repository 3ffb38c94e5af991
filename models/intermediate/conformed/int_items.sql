{{ config(enabled=in_use()) }}

{{ conformed('items', all_tenants=true) }}
