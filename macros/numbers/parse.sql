{#
    Internal. Trimmed text as a decimal. Thousands marks are read in display values only, and only in groups of
    three, so that a wrong `decimal_mark` shows as faults.
#}
{% macro parse_decimal(text, sql_type, spelling, exponent=false) %}
    {%- set mark = spelling.get('decimal_mark') or '.' %}
    {%- set groups = [',' if mark == '.' else '.', ' ', '\u00a0', "'"] if spelling.get('values') == 'display' else [] %}
    {%- set whole = '([0-9]+|[1-9][0-9]{0,2}([' ~ groups | join ~ '][0-9]{3})+)' if groups else '[0-9]+' %}
    {%- set number = '(' ~ whole ~ '([' ~ mark ~ '][0-9]*)?|[' ~ mark ~ '][0-9]+)' ~ ('([eE][+-]?[0-9]{1,2})?' if exponent else '') %}

    {%- set plain = namespace(sql=text) %}
    {%- for group in groups %}
        {%- set plain.sql = 'replace(' ~ plain.sql ~ ', ' ~ erp_medallion.literal(group) ~ ", '')" %}
    {%- endfor %}
    {%- set plain = 'replace(' ~ plain.sql ~ ", ',', '.')" if mark == ',' else plain.sql %}
    case
        when {{ erp_medallion.matches(text, '^[+-]?' ~ number ~ '$') }} then try_cast({{ plain }} as {{ sql_type }})
        when {{ erp_medallion.matches(text, '^' ~ number ~ ' ?-$') }}
            then -try_cast(regexp_replace({{ plain }}, ' ?-$', '') as {{ sql_type }})
    end
{% endmacro %}


{# Internal. Trimmed text as a whole number. A fraction is a fault: DuckDB's cast would round it. #}
{% macro parse_integer(text, spelling) %}
    case
        when {{ erp_medallion.matches(text, '^-?[0-9]+$') }} then try_cast({{ text }} as bigint)
        when not {{ erp_medallion.matches(text, '[' ~ (spelling.get('decimal_mark') or '.') ~ '][0-9]*[1-9]') }}
            then try_cast({{ erp_medallion.parse_decimal(text, 'decimal(20, 0)', spelling) }} as bigint)
    end
{% endmacro %}
