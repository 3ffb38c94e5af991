{{ config(enabled=in_use('fusion')) }}

with rates as (select * from {{ ref('erp_medallion', 'int_fusion__exchange_rates') }})

select
    rates.source_system,
    rates.tenant,
    rates.company_id,
    rates.from_currency,
    rates.to_currency,
    rates.valid_from,
    rates.valid_to,
    rates.rate,
    true as is_invertible,
    {{ trace('rates') }}
from rates
where upper(rates.rate_type) = upper({{ system_setting('fusion', 'rate_type', 'rates') }}) and rates.rate > 0
