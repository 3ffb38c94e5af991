{{ config(enabled=in_use('commerce')) }}

{% set silver = [
    'stg_commerce__cart_items', 'stg_commerce__customers', 'stg_commerce__order_items', 'stg_commerce__orders',
    'stg_commerce__product_catalog', 'stg_commerce__return_items', 'stg_commerce__returns',
    'stg_commerce__shopping_carts',
] %}

with

faults as ({{ collect_faults(silver) }}),

required_values as ({{ required_value_faults('commerce', silver, 'faults') }})

select * from faults
union all
select * from required_values
