{% snapshot customer_history %}
    {{ member_history('customer') }}
{% endsnapshot %}
