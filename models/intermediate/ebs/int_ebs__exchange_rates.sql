{{ config(enabled=in_use('ebs')) }}

{% set roll_days = system_setting('ebs', 'rate_roll_days', 'rates') %}

with rates as (
    select
        *,
        lead(conversion_date) over (
            partition by source_system, from_currency, to_currency, conversion_type order by conversion_date
        ) as next_date
    from {{ ref('erp_medallion', 'stg_ebs__gl_daily_rates') }}
    -- leaves out: rates without a date
    where conversion_date is not null
)

select
    rates.source_system,
    {{ tenant_of() }} as tenant,
    {{ null_as('text') }} as company_id,
    rates.conversion_type as rate_type,
    rates.from_currency,
    rates.to_currency,
    rates.conversion_date as valid_from,
    -- A rate is for one day. It also covers days that have none, but does not grow old unnoticed.
    least(rates.next_date - 1, rates.conversion_date + greatest(cast({{ roll_days }} as integer), 0)) as valid_to,
    case when rates.conversion_rate > 0 then rates.conversion_rate end as rate,
    {{ trace('rates') }}
from rates
