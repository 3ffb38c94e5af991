{{ config(enabled=in_use('netsuite')) }}

with subsidiary as (select * from {{ ref('erp_medallion', 'stg_netsuite__subsidiary') }})

select
    subsidiary.source_system,
    subsidiary.id as tenant,
    subsidiary.id as company_id,
    subsidiary.id as company_number,
    coalesce(subsidiary.name, subsidiary.legalname) as company_name,
    subsidiary.currency_text as currency,
    subsidiary.country,
    not coalesce(subsidiary.isinactive, false) as is_active,
    {{ trace('subsidiary') }}
from subsidiary
