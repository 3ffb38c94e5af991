{{ config(enabled=in_use('m3')) }}

with

divisions as (
    select
        *,
        count(*) over (partition by source_system, cccono) as division_count
    from {{ ref('erp_medallion', 'stg_m3__cmndiv') }}
)

select
    divisions.source_system,
    divisions.cccono as tenant,
    divisions.ccdivi as company_id,
    coalesce(nullif(divisions.ccdivi, ''), cast(divisions.cccono as string)) as company_number,
    divisions.ccconm as company_name,
    divisions.cclocd as currency,
    divisions.cccscd as country,
    true as is_active,
    {{ trace('divisions') }}
from divisions
-- The blank division is the central level and no legal entity, unless the company has no other.
where divisions.ccdivi <> '' or divisions.division_count = 1
