{{ config(enabled=in_use('fusion')) }}

with rates as ({{ bronze('fusion', 'gl_daily_rates') }})

select
    rates.source_system,
    {{ currency_code('rates.from_currency') }} as from_currency,
    {{ currency_code('rates.to_currency') }} as to_currency,
    {{ oracle_date('rates.conversion_date') }} as conversion_date,
    {{ key_text('rates.conversion_type') }} as conversion_type,

    {{ oracle_number('rates.conversion_rate', 'rate') }} as conversion_rate,
    {{ oracle_timestamp('rates.last_update_date') }} as last_update_date,

    {{ lineage('rates') }}
from rates
