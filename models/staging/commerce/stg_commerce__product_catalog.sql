{{ config(enabled=in_use('commerce')) }}

with product_catalog as ({{ bronze('commerce', 'product_catalog') }})

select
    product_catalog.source_system,
    {{ commerce_integer('product_catalog.product_id') }} as product_id,
    {{ clean_text('product_catalog.product_name') }} as product_name,
    {{ commerce_text('product_catalog.category') }} as category,
    {{ commerce_float('product_catalog.unit_price') }} as unit_price,
    {{ commerce_float('product_catalog.cost_price') }} as cost_price,
    {{ commerce_integer('product_catalog.inventory_quantity') }} as inventory_quantity,
    {{ lineage('product_catalog') }}
from product_catalog
