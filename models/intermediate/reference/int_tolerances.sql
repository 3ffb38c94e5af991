{{ config(enabled=in_use()) }}

-- depends_on: {{ ref('erp_medallion', 'reference_faults') }}

{% set limits = {
    'days_early': 'integer', 'days_late': 'integer', 'percent_under': 'quantity', 'percent_over': 'quantity',
} %}

with

own as (select * from {{ ref('erp_medallion', 'stg_reference__delivery_tolerances') }}),

member as (select * from {{ ref('erp_medallion', 'int_members') }}),

-- A system's first run, whose tolerances reach back, is the first in which it has order lines.
systems as (select distinct source_system from {{ ref('erp_medallion', 'int_line_tolerances') }})

select
    systems.source_system,
    'default' as member_type,
    '*' as id_scope,
    {% for name, kind in limits.items() %}
        cast(
            coalesce(one.{{ name }}, every.{{ name }}, {{ number_or_null(switch('erp_' ~ name)) }})
            as {{ sql_type(kind) }}
        ) as {{ name }},
    {% endfor %}
    '*' as member_id
from systems
left join own as one on one.member_type = 'default' and systems.source_system = one.system
left join own as every on every.member_type = 'default' and every.system is null

union all

select
    member.source_system,
    member.member_type,
    member.id_scope,
    own.days_early,
    own.days_late,
    own.percent_under,
    own.percent_over,
    member.member_id
from own
inner join member on {{ names_member('own', 'member', 'own.member_type', 'number') }}
inner join systems on member.source_system = systems.source_system
