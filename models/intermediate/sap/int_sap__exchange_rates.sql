{{ config(enabled=in_use('sap')) }}

with tcurr as (select * from {{ ref('erp_medallion', 'stg_sap__tcurr') }})

select
    tcurr.source_system,
    tcurr.mandt as tenant,
    {{ null_as('text') }} as company_id,
    tcurr.kurst as rate_type,
    tcurr.fcurr as from_currency,
    tcurr.tcurr as to_currency,
    tcurr.gdatu as valid_from,
    tcurr.valid_to,
    tcurr.ukurs_rate as rate,
    {{ trace('tcurr') }}
from tcurr
