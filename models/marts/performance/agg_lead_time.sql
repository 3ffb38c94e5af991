{{ config(enabled=in_use(), materialized='view') }}

with

finished as (
    select
        *,
        {{ days_between('order_date', 'last_delivery_date') }} as days_taken
    from {{ ref('erp_medallion', 'rpt_deliveries') }}
    where is_done and order_date is not null and last_delivery_date is not null
),

totals as (
    select
        source_system,
        tenant,
        partner_type,
        current_company_key,
        current_customer_key,
        current_supplier_key,
        {{ month_of('last_delivery_date') }} as month_start_date,
        count(*) as done_count,
        cast(sum(days_taken) as bigint) as total_days,
        cast(sum(days_taken * days_taken) as bigint) as total_squared_days,
        cast(min(days_taken) as bigint) as shortest_days,
        cast(max(days_taken) as bigint) as longest_days,
        cast(stddev_pop(days_taken) as {{ sql_type('quantity') }}) as spread_days
    from finished
    group by
        source_system, tenant, partner_type, current_company_key, current_customer_key, current_supplier_key,
        {{ month_of('last_delivery_date') }}
)

select
    *,
    {{ divide('total_days', 'done_count') }} as average_days
from totals
