{% macro commerce_date(column, date_order=none) %}
    {{ return(erp_medallion.convert_date(column, erp_medallion.commerce_unset(), date_order)) }}
{% endmacro %}


{% macro commerce_timestamp(column, date_order=none) %}
    {%- call(text, spelling) erp_medallion.conversion(column, {'date_order': date_order}, erp_medallion.commerce_unset()) %}
        {{ erp_medallion.parse_timestamp_or_date(text, spelling.date_order) }}
    {% endcall -%}
{% endmacro %}
