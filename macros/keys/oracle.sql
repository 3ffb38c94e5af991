{% macro oracle_id(column, values=none, decimal_mark=none) %}
    {{ return(erp_medallion.convert_integer(column, none, values, decimal_mark)) }}
{% endmacro %}


{% macro oracle_flag(column) %}
    {{ return(erp_medallion.convert_boolean(column, ['Y'], ['N'])) }}
{% endmacro %}
