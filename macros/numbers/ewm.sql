{% macro ewm_number(column, values=none, decimal_mark=none) %}
    {{ return(erp_medallion.convert_unrounded(column, 'decimal(31, 14)', values, decimal_mark)) }}
{% endmacro %}
