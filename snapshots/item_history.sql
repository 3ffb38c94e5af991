{% snapshot item_history %}
    {{ member_history('item') }}
{% endsnapshot %}
