{{ config(enabled=in_use()) }}

-- depends_on: {{ ref('erp_medallion', 'reference_faults') }}

with

own as (select * from {{ ref('erp_medallion', 'stg_reference__cross_reference') }}),

member as (select * from {{ ref('erp_medallion', 'int_members') }})

-- Nothing is matched by name. Without a unit of the group's, an item keeps its own.
select distinct
    member.member_type,
    member.source_system,
    member.id_scope,
    member.member_id,
    own.group_wide_number,
    coalesce(own.group_wide_unit, member.base_unit) as group_wide_unit,
    coalesce(own.group_wide_factor, 1) as group_wide_factor
from own
inner join member on {{ names_member('own', 'member', 'own.member_type', 'number') }}
