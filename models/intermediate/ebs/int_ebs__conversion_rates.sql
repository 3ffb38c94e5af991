{{ config(enabled=in_use('ebs')) }}

with rates as (select * from {{ ref('erp_medallion', 'int_ebs__exchange_rates') }})

select
    rates.*,
    true as is_invertible
from rates
where upper(rates.rate_type) = upper({{ system_setting('ebs', 'rate_type', 'rates') }})
