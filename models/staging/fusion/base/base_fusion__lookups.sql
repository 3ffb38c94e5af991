{{ config(enabled=in_use('fusion')) }}

with ranked as (
    select
        lookups.source_system,
        lookups.lookup_type,
        lookups.lookup_code,
        lookups.meaning,
        -- One name can be a list in several applications' views. The common view, 0, comes first.
        rank() over (
            partition by lookups.source_system, lookups.lookup_type, lookups.lookup_code
            order by abs(sign(lookups.view_application_id)) nulls last
        ) as preference
    from {{ ref('erp_medallion', 'stg_fusion__fnd_lookup_values_tl') }} as lookups
    where lookups.set_id = 0 and lookups.language = {{ oracle_text_language('lookups', 'fusion') }}
)

select
    source_system,
    lookup_type,
    lookup_code,
    meaning
from ranked
where preference = 1
