{% macro sap_client(column) %}
    {{ return(erp_medallion.convert_id(column, 3)) }}
{% endmacro %}


{% macro sap_same_client(left, right) %}
    {{ return(erp_medallion.same_tenant(left, right, 'mandt')) }}
{% endmacro %}
