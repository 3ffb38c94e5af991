{% snapshot supplier_history %}
    {{ member_history('supplier') }}
{% endsnapshot %}
