{% snapshot site_history %}
    {{ member_history('site') }}
{% endsnapshot %}
