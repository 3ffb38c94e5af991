{{ config(enabled=in_use('fusion')) }}

with rates as (
    select
        daily.*,
        lead(daily.conversion_date) over (
            partition by daily.source_system, daily.conversion_type, daily.from_currency, daily.to_currency
            order by daily.conversion_date nulls last
        ) - 1 as day_before_next,
        daily.conversion_date
        + cast({{ system_setting('fusion', 'rate_roll_days', 'daily') }} as integer) as last_fresh_day
    from {{ ref('erp_medallion', 'stg_fusion__gl_daily_rates') }} as daily
)

select
    rates.source_system,
    {{ tenant_of() }} as tenant,
    {{ null_as('text') }} as company_id,
    rates.conversion_type as rate_type,
    rates.from_currency,
    rates.to_currency,
    rates.conversion_date as valid_from,
    -- A rate bridges weekends and other missing days, but does not outlive a feed that has stopped.
    least(rates.day_before_next, rates.last_fresh_day) as valid_to,
    rates.conversion_rate as rate,
    {{ trace('rates') }}
from rates
