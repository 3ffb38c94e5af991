{{ config(enabled=in_use()) }}

with fact as (select * from {{ ref('erp_medallion', 'int_exchange_rates') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,

    fact.rate_type,
    fact.company_id,
    fact.from_currency,
    fact.to_currency,

    fact.valid_from,
    {{ date_key('fact.valid_from') }} as valid_from_key,
    fact.valid_to,

    fact.rate,

    {{ trace('fact') }}
from fact
