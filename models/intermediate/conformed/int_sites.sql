{{ config(enabled=in_use()) }}

{{ conformed('sites', all_tenants=true) }}
