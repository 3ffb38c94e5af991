{{ config(enabled=in_use(), materialized='view') }}

with totals as (
    select
        source_system,
        tenant,
        partner_type,
        current_site_key,
        current_item_key,
        {{ month_of('due_date') }} as month_start_date,
        quantity_unit,
        count(*) as line_count,
        count(case when filled_quantity = ordered_quantity then 1 end) as filled_line_count,
        {{ total('ordered_quantity') }} as ordered_quantity,
        {{ total('filled_quantity') }} as filled_quantity
    from {{ ref('erp_medallion', 'fct_order_performance') }}
    where is_counted and is_scored
    group by
        source_system, tenant, partner_type, current_site_key, current_item_key, {{ month_of('due_date') }},
        quantity_unit
)

select
    *,
    {{ divide('filled_line_count', 'line_count') }} as line_fill_rate,
    {{ divide('filled_quantity', 'ordered_quantity') }} as unit_fill_rate
from totals
