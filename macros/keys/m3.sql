{% macro m3_key(column) %}
    {%- call(text, spelling) erp_medallion.conversion(column, when_unset="''") %}
        {{ erp_medallion.parse_id(text, none) }}
    {% endcall -%}
{% endmacro %}


{% macro m3_key_number(column) -%}
    case when {{ erp_medallion.key_text(column) }} = '' then 0 else {{ erp_medallion.convert_integer(column) }} end
{%- endmacro %}


{% macro m3_reference(column) %}
    {{ return(erp_medallion.convert_integer(column, '^0+([.]0+)?$')) }}
{% endmacro %}


{% macro m3_flag(column) %}
    {{ return(erp_medallion.convert_boolean(column, ['1', '1.0'], ['0', '0.0'], when_unset=false)) }}
{% endmacro %}


{# Another field of the same row: cono beside line.obitno is line.obcono. #}
{% macro m3_sibling(column, field) %}
    {% set alias, name = column.split('.') %}
    {{ return(alias ~ '.' ~ name[:2] ~ field) }}
{% endmacro %}
