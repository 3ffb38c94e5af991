{{ config(enabled=in_use()) }}

{% set dimensions = ['company', 'site', 'item'] %}

with fact as (select * from {{ ref('erp_medallion', 'int_warehouse_tasks') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,
    {{ member_keys('fact', dimensions) }},

    fact.warehouse_number,
    fact.task_number,
    fact.task_item_number,
    fact.status,
    fact.task_category,
    fact.is_physical,

    fact.created_at,
    fact.confirmed_at,
    fact.created_date,
    {{ date_key('fact.created_date') }} as created_date_key,
    fact.confirmed_date,
    {{ date_key('fact.confirmed_date') }} as confirmed_date_key,

    fact.planned_quantity,
    fact.quantity,
    fact.quantity_unit,
    {{ trace('fact') }}
from fact
{{ join_members('fact', dimensions, facts().warehouse_tasks, system='member_system', scope='member_scope') }}
