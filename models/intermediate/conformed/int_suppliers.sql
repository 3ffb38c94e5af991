{{ config(enabled=in_use()) }}

{{ conformed('suppliers', all_tenants=true) }}
