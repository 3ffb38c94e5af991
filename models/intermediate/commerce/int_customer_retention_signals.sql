{{ config(enabled=in_use('commerce'), schema='gold', materialized='table') }}

with

customers as (select * from {{ ref('erp_medallion', 'stg_commerce__customers') }}),

purchases as (
    select
        source_system,
        customer_id,
        count(*) as order_count,
        cast({{ days_between('min(cast(order_date as date))', as_of_date()) }} as bigint) as days_since_first_buy,
        cast({{ days_between('max(cast(order_date as date))', as_of_date()) }} as bigint) as days_since_last_buy
    from {{ ref('erp_medallion', 'stg_commerce__orders') }}
    where cast(order_date as date) <= {{ as_of_date() }}
    group by source_system, customer_id
)

select
    customers.source_system,
    customers.customer_id,
    purchases.days_since_first_buy,
    purchases.days_since_last_buy,
    purchases.order_count = 1
    and purchases.days_since_first_buy >= {{ switch('erp_commerce_danger_from_days') }}
    and purchases.days_since_first_buy <= {{ switch('erp_commerce_danger_to_days') }} as is_in_danger_zone,
    coalesce(lower(customers.loyalty_tier), '') = 'bronze'
    and purchases.days_since_last_buy > {{ switch('erp_commerce_nudge_days') }} as needs_bronze_nudge
from customers
inner join purchases on {{ same_tenant('customers', 'purchases') }} and customers.customer_id = purchases.customer_id
