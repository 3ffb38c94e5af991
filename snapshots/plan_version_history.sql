{% snapshot plan_version_history %}
    {{ history(
        'int_plan_versions', key=['plan_version'], tracked=['status', 'approver'], surrogate='plan_version_key'
    ) }}
{% endsnapshot %}
