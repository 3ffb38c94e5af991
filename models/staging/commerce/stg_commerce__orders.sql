{{ config(enabled=in_use('commerce')) }}
{{ incremental_table() }}

with orders as ({{ bronze('commerce', 'orders') }})

select
    orders.source_system,
    {{ commerce_id('orders.order_id') }} as order_id,
    {{ commerce_id('orders.customer_id') }} as customer_id,
    {{ commerce_timestamp('orders.order_date') }} as order_date,
    {{ commerce_text('orders.email') }} as email,
    {{ commerce_text('orders.order_channel') }} as order_channel,
    {{ commerce_text('orders.customer_tier') }} as customer_tier,
    {{ commerce_text('orders.clv_bucket') }} as clv_bucket,
    {{ commerce_text('orders.payment_method') }} as payment_method,
    {{ commerce_text('orders.shipping_speed') }} as shipping_speed,
    {{ commerce_id('orders.agent_id') }} as agent_id,
    {{ commerce_text('orders.shipping_address') }} as shipping_address,
    {{ commerce_text('orders.billing_address') }} as billing_address,
    {{ commerce_integer('orders.total_items') }} as total_items,
    {{ commerce_float('orders.gross_total') }} as gross_total,
    {{ commerce_float('orders.net_total') }} as net_total,
    {{ commerce_float('orders.total_discount_amount') }} as total_discount_amount,
    {{ commerce_float('orders.shipping_cost') }} as shipping_cost,
    {{ commerce_float('orders.actual_shipping_cost') }} as actual_shipping_cost,
    {{ commerce_float('orders.payment_processing_fee') }} as payment_processing_fee,
    {{ commerce_flag('orders.is_expedited') }} as is_expedited,
    {{ commerce_flag('orders.is_reactivated') }} as is_reactivated,
    {{ lineage('orders') }}
from orders
