{% macro netsuite_date(column, date_order=none) %}
    {{ return(erp_medallion.convert_date(column, date_order=date_order)) }}
{% endmacro %}


{% macro netsuite_timestamp(column, date_order=none) %}
    {%- call(text, spelling) erp_medallion.conversion(column, {'date_order': date_order}) %}
        {#- SuiteQL drops the time unless the query formats it. #}
        case
            when {{ text }} like '%:%' then {{ erp_medallion.parse_timestamp(text, spelling.date_order) }}
            else cast({{ erp_medallion.parse_date(text, spelling.date_order) }} as timestamp)
        end
    {% endcall -%}
{% endmacro %}
