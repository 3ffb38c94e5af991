{{ config(enabled=in_use()) }}

with

own as (select * from {{ ref('erp_medallion', 'stg_reference__plan_quantities') }}),

versions as (select * from {{ ref('erp_medallion', 'int_plan_versions') }}),

member as (select * from {{ ref('erp_medallion', 'int_members') }})

select
    item.source_system,
    site.tenant,
    site.id_scope,
    versions.plan_version,
    item.member_id as item_id,
    site.member_id as site_id,
    own.period as month_start_date,
    versions.status,
    own.quantity as planned_quantity
from own
inner join versions on own.version = versions.plan_version
inner join member as item on {{ names_member('own', 'item', "'item'", 'item_number') }}
inner join member as site
    on {{ names_member('own', 'site', "'site'", 'site_number') }} and item.id_scope = site.id_scope
