{{ config(enabled=in_use()) }}

{{ conformed('conversion_rates', all_tenants=true) }}
