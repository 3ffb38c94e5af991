{{ config(enabled=in_use(), materialized='view') }}

with

-- Bookings are no work, and cancelled tasks moved nothing. Durations come from UTC, days from the warehouse.
confirmed as (
    select
        *,
        {{ seconds_between('created_at', 'confirmed_at') }} as cycle_seconds
    from {{ ref('erp_medallion', 'fct_warehouse_tasks') }}
    where status = 'confirmed' and is_physical
),

totals as (
    select
        source_system,
        tenant,
        warehouse_number,
        current_site_key,
        task_category,
        confirmed_date,
        count(*) as item_count,
        count(cycle_seconds) as timed_item_count,
        cast(sum(cycle_seconds) as bigint) as total_cycle_seconds
    from confirmed
    group by source_system, tenant, warehouse_number, current_site_key, task_category, confirmed_date
)

select
    *,
    {{ divide('total_cycle_seconds', 'timed_item_count') }} as average_cycle_seconds
from totals
