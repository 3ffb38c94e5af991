{{ config(enabled=in_use('d365')) }}

with exchangerate as (select * from {{ ref('erp_medallion', 'stg_d365__exchangerate') }})

select
    exchangerate.source_system,
    {{ tenant_of() }} as tenant,
    {{ null_as('text') }} as company_id,
    coalesce(exchangerate.exchangeratetype_text, cast(exchangerate.exchangeratetype as string)) as rate_type,
    exchangerate.fromcurrencycode as from_currency,
    exchangerate.tocurrencycode as to_currency,
    exchangerate.validfrom as valid_from,
    exchangerate.validto as valid_to,
    exchangerate.exchangerate_rate as rate,
    {{ trace('exchangerate') }}
from exchangerate
