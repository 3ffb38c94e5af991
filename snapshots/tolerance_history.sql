{% snapshot tolerance_history %}
    {{ history(
        'int_tolerances',
        key=['member_type', 'id_scope', 'member_id'],
        tracked=['days_early', 'days_late', 'percent_under', 'percent_over']
    ) }}
{% endsnapshot %}
