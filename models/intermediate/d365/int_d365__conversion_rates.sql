{{ config(enabled=in_use('d365')) }}

with

exchangerate as (select * from {{ ref('erp_medallion', 'stg_d365__exchangerate') }}),

ledger as (select * from {{ ref('erp_medallion', 'stg_d365__ledger') }})

-- Rates are shared, but each company converts at the type that its ledger names.
select
    exchangerate.source_system,
    ledger.dataareaid as tenant,
    ledger.dataareaid as company_id,
    exchangerate.fromcurrencycode as from_currency,
    exchangerate.tocurrencycode as to_currency,
    coalesce(exchangerate.validfrom, cast({{ beginning_of_time() }} as date)) as valid_from,
    exchangerate.validto as valid_to,
    exchangerate.exchangerate_rate as rate,
    true as is_invertible,
    {{ trace('exchangerate') }}
from exchangerate
inner join ledger
    on {{ same_tenant('exchangerate', 'ledger') }} and exchangerate.exchangeratetype = ledger.defaultexchangeratetype
-- A date that could not be read is NULL too, and must not pass for an open end.
where ledger.dataareaid is not null and exchangerate.conversion_faults is null
