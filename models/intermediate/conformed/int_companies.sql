{{ config(enabled=in_use()) }}

{{ conformed('companies', all_tenants=true) }}
