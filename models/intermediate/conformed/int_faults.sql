{{ config(enabled=in_use()) }}

{% for erp in erps_in_use() %}
    select * from {{ ref('erp_medallion', 'int_' ~ erp ~ '__faults') }}
    {{ 'union all' if not loop.last }}
{% endfor %}
