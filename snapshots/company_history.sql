{% snapshot company_history %}
    {{ member_history('company') }}
{% endsnapshot %}
