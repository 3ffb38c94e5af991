{{ config(enabled=in_use('commerce')) }}
{{ incremental_table() }}

with cart_items as ({{ bronze('commerce', 'cart_items') }})

select
    cart_items.source_system,
    {{ commerce_integer('cart_items.cart_item_id') }} as cart_item_id,
    {{ commerce_id('cart_items.cart_id') }} as cart_id,
    {{ commerce_integer('cart_items.product_id') }} as product_id,
    {{ clean_text('cart_items.product_name') }} as product_name,
    {{ commerce_text('cart_items.category') }} as category,
    {{ commerce_timestamp('cart_items.added_at') }} as added_at,
    {{ commerce_integer('cart_items.quantity') }} as quantity,
    {{ commerce_float('cart_items.unit_price') }} as unit_price,
    {{ lineage('cart_items') }}
from cart_items
