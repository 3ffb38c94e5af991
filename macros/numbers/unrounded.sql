{#
    Internal. A decimal that may have an exponent, as Java and JSON write it: 0E-16, 1.25E7. One with E+
    is a spreadsheet's, which has lost digits, and is a fault.
#}
{% macro convert_unrounded(column, sql_type, values, decimal_mark) %}
    {%- call(text, spelling) erp_medallion.conversion(column, {'values': values, 'decimal_mark': decimal_mark}) %}
        case
            when lower({{ text }}) not like '%e+%'
                then {{ erp_medallion.parse_decimal(text, sql_type, spelling, exponent=true) }}
        end
    {% endcall -%}
{% endmacro %}
