{{ config(enabled=in_use('commerce')) }}
{{ incremental_table() }}

with shopping_carts as ({{ bronze('commerce', 'shopping_carts') }})

select
    shopping_carts.source_system,
    {{ commerce_id('shopping_carts.cart_id') }} as cart_id,
    {{ commerce_id('shopping_carts.customer_id') }} as customer_id,
    {{ commerce_text('shopping_carts.status') }} as status,
    {{ commerce_timestamp('shopping_carts.created_at') }} as created_at,
    {{ commerce_timestamp('shopping_carts.updated_at') }} as updated_at,
    {{ commerce_float('shopping_carts.cart_total') }} as cart_total,
    {{ lineage('shopping_carts') }}
from shopping_carts
