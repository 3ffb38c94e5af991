{% snapshot plan_quantity_history %}
    {{ history(
        'int_plan_quantities',
        key=['id_scope', 'plan_version', 'item_id', 'site_id', 'month_start_date'],
        tracked=['status', 'planned_quantity'],
        untracked=['tenant']
    ) }}
{% endsnapshot %}
