{{ config(enabled=in_use('commerce')) }}
{{ incremental_table() }}

with order_items as ({{ bronze('commerce', 'order_items') }})

select
    order_items.source_system,
    {{ commerce_id('order_items.order_id') }} as order_id,
    {{ commerce_integer('order_items.product_id') }} as product_id,
    {{ clean_text('order_items.product_name') }} as product_name,
    {{ commerce_text('order_items.category') }} as category,
    {{ commerce_integer('order_items.quantity') }} as quantity,
    {{ commerce_float('order_items.unit_price') }} as unit_price,
    {{ commerce_float('order_items.discount_amount') }} as discount_amount,
    {{ commerce_float('order_items.cost_price') }} as cost_price,
    {{ lineage('order_items') }}
from order_items
