{% macro ewm_quantity(column, values=none, decimal_mark=none) %}
    {%- call(text, spelling) erp_medallion.conversion(column, {'values': values, 'decimal_mark': decimal_mark}) %}
        {#- Java writes a zero of 14 places as 0E-14. A positive exponent is a spreadsheet's rounding. #}
        case
            when not {{ erp_medallion.matches(text, '[eE][^-]') }}
                then {{ erp_medallion.parse_decimal(text, 'decimal(31, 14)', spelling, exponent=true) }}
        end
    {% endcall -%}
{% endmacro %}
