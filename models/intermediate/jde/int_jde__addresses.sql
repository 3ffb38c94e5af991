{{ config(enabled=in_use('jde')) }}

with

f0101 as (select * from {{ ref('erp_medallion', 'stg_jde__f0101') }}),

f0116 as (select * from {{ ref('erp_medallion', 'stg_jde__f0116') }}),

-- F0116 keeps past and future addresses. ABEFTB names the one in use; else the latest is taken.
ranked as (
    select
        f0116.*,
        row_number() over (
            partition by f0116.source_system, f0116.alan8
            order by case when f0116.aleftb = f0101.abeftb then 0 else 1 end, f0116.aleftb desc nulls last
        ) as preference
    from f0116
    left join f0101 on {{ same_tenant('f0116', 'f0101') }} and f0116.alan8 = f0101.aban8
)

select
    source_system,
    alan8,
    alctr as country,
    aladds as region,
    alcty1 as city
from ranked
where preference = 1
