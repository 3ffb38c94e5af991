{{ config(enabled=in_use('m3')) }}

with ccurra as (select * from {{ ref('erp_medallion', 'stg_m3__ccurra') }})

select
    ccurra.source_system,
    ccurra.cucono as tenant,
    -- The rates of the blank division serve every division that has none of its own.
    nullif(ccurra.cudivi, '') as company_id,
    ccurra.cucrtp as rate_type,
    ccurra.cucucd as from_currency,
    ccurra.local_currency as to_currency,
    ccurra.cucutd as valid_from,
    ccurra.valid_to,
    ccurra.cuarat_rate as rate,
    {{ trace('ccurra') }}
from ccurra
