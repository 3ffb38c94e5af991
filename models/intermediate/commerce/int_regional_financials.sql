{{ config(enabled=in_use('commerce'), schema='gold', materialized='table') }}

with

orders as (select * from {{ ref('erp_medallion', 'stg_commerce__orders') }}),

order_regions as (select * from {{ ref('erp_medallion', 'base_commerce__order_regions') }}),

customer_regions as (select * from {{ ref('erp_medallion', 'base_commerce__customer_regions') }})

select
    orders.source_system,
    orders.order_id,
    coalesce(order_regions.own_region, customer_regions.own_region, 'US-' || order_regions.state, 'UNKNOWN') as region,
    orders.gross_total,
    orders.net_total
from orders
left join order_regions on {{ same_tenant('orders', 'order_regions') }} and orders.order_id = order_regions.order_id
left join customer_regions
    on {{ same_tenant('orders', 'customer_regions') }} and orders.customer_id = customer_regions.customer_id
where orders.order_id is not null and orders.gross_total is not null and orders.net_total is not null
