{{ config(enabled=in_use('jde')) }}

select rates.*
from {{ ref('erp_medallion', 'int_jde__exchange_rates') }} as rates
where rates.rate_type = trim({{ system_setting('jde', 'rate_type', 'rates') }})
