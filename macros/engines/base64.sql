{# Internal. The bytes of valid, padded Base64 as upper-case hex. DuckDB fails on other text, so check it first. #}
{% macro base64_as_hex(text) %}
    {{ return(adapter.dispatch('base64_as_hex', 'erp_medallion')(text)) }}
{% endmacro %}

{% macro default__base64_as_hex(text) -%}
    hex(from_base64({{ text }}))
{%- endmacro %}

{% macro spark__base64_as_hex(text) -%}
    hex(unbase64({{ text }}))
{%- endmacro %}
