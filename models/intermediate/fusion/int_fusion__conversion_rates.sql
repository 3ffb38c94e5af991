{{ config(enabled=in_use('fusion')) }}

with rates as (select * from {{ ref('erp_medallion', 'int_fusion__exchange_rates') }})

select
    rates.*,
    true as is_invertible
from rates
where upper(rates.rate_type) = upper({{ system_setting('fusion', 'rate_type', 'rates') }})
