{{ config(enabled=in_use()) }}

{% set dimensions = ['company', 'site', 'item'] %}

with fact as (select * from {{ ref('erp_medallion', 'int_work_orders') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,
    {{ member_keys('fact', dimensions) }},

    fact.order_number,
    fact.status,

    fact.start_date,
    {{ date_key('fact.start_date') }} as start_date_key,
    fact.due_date,
    {{ date_key('fact.due_date') }} as due_date_key,

    fact.planned_quantity,
    fact.completed_quantity,
    fact.open_quantity,
    fact.quantity_unit,

    fact.is_cancelled,
    {{ trace('fact') }}
from fact
{{ join_members('fact', dimensions, facts().work_orders) }}
