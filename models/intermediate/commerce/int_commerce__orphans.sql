{{ config(enabled=in_use('commerce')) }}

{% for lines, headers, key in [
    ('order_items', 'orders', 'order_id'),
    ('return_items', 'returns', 'return_id'),
    ('cart_items', 'shopping_carts', 'cart_id'),
] %}
    {{ lines_without_header('stg_commerce__' ~ lines, 'stg_commerce__' ~ headers, [key], only_with=key) }}
    union all
{% endfor %}

-- An order or a return without lines has a total that is in no fact. A cart can be empty.
{% for headers, lines, key in [('orders', 'order_items', 'order_id'), ('returns', 'return_items', 'return_id')] %}
    select * from (
        {{ lines_without_header('stg_commerce__' ~ headers, 'stg_commerce__' ~ lines, [key], is_left_out=true) }}
    ) as {{ headers }}
    where {{ is_supplied('commerce', lines, headers) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
