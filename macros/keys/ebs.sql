{% macro ebs_yes_no(column) %}
    {%- call(text, spelling) erp_medallion.conversion(column) %}
        case {{ erp_medallion.parse_integer(text, {}) }} when 1 then true when 2 then false end
    {% endcall -%}
{% endmacro %}
