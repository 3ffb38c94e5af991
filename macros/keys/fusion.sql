{% macro fusion_yes_no(column) %}
    {{ return(erp_medallion.convert_boolean(column, ['1', '1.0', 'Y'], ['2', '2.0', 'N'])) }}
{% endmacro %}
