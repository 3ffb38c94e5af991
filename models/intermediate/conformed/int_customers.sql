{{ config(enabled=in_use()) }}

{{ conformed('customers', all_tenants=true) }}
