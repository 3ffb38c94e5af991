{{ config(enabled=in_use('jde')) }}

with f0015 as (select * from {{ ref('erp_medallion', 'stg_jde__f0015') }})

select
    f0015.source_system,
    {{ tenant_of() }} as tenant,
    {{ null_as('text') }} as company_id,
    f0015.cxrttyp as rate_type,
    f0015.cxcrcd as from_currency,
    f0015.cxcrdc as to_currency,
    f0015.cxeft as valid_from,
    f0015.valid_to,
    f0015.cxcrr_rate as rate,
    -- No-inverse and triangulated pairs hold in their own direction only.
    coalesce(f0015.cxclmeth, '') not in ('2', '3') as is_invertible,
    {{ trace('f0015') }}
from f0015
-- A rate that was agreed with one party is no rate of the day.
-- leaves out: rates agreed with one party
where f0015.cxan8 = 0
