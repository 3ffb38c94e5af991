{% macro netsuite_number(column, kind='quantity', values=none, decimal_mark=none) %}
    {%- call(text, spelling) erp_medallion.conversion(column, {'values': values, 'decimal_mark': decimal_mark}) %}
        {#- A connector's 1.25E7 is whole. A spreadsheet's 1.23457E+11 has lost digits. #}
        case
            when lower({{ text }}) not like '%e+%'
                then {{ erp_medallion.parse_decimal(text, erp_medallion.decimal_type(kind), spelling, exponent=true) }}
        end
    {% endcall -%}
{% endmacro %}


{% macro netsuite_entered_quantity(quantity, conversionrate) -%}
    case when {{ conversionrate }} > 0 then {{ erp_medallion.divide(quantity, conversionrate) }} end
{%- endmacro %}
