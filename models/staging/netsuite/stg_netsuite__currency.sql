{{ config(enabled=in_use('netsuite')) }}

with currency as ({{ bronze('netsuite', 'currency') }})

select
    currency.source_system,
    {{ netsuite_id('currency.id') }} as id,

    {{ currency_code('currency.symbol') }} as symbol,
    {{ clean_text('currency.name') }} as name,
    {{ clean_text('currency.displaysymbol') }} as displaysymbol,
    {{ netsuite_id('currency.currencyprecision') }} as currencyprecision,

    {{ lineage('currency') }}
from currency
