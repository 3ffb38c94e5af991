{% snapshot line_tolerance_history %}
    {{ history(
        'int_line_tolerances',
        key=['member_type', 'id_scope', 'order_line_id'],
        tracked=['under_tolerance_percent', 'over_tolerance_percent']
    ) }}
{% endsnapshot %}
