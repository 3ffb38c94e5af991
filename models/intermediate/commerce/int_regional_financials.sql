{{ config(enabled=in_use('commerce'), schema='gold', materialized='table') }}

with

orders as (select * from {{ ref('erp_medallion', 'stg_commerce__orders') }}),

customers as (select * from {{ ref('erp_medallion', 'stg_commerce__customers') }})

select
    orders.source_system,
    orders.order_id,
    coalesce(
        {{ commerce_text(json_field('orders.custom_fields', 'region')) }},
        {{ commerce_text(json_field('customers.custom_fields', 'region')) }},
        'US-' || {{ commerce_state('coalesce(orders.shipping_address, orders.billing_address)') }},
        'UNKNOWN'
    ) as region,
    orders.gross_total,
    orders.net_total
from orders
left join customers on {{ same_tenant('orders', 'customers') }} and orders.customer_id = customers.customer_id
where orders.order_id is not null and orders.gross_total is not null and orders.net_total is not null
