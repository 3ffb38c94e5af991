{# Internal. #}
{% macro gap_rows(fact, kind, column, value, condition) -%}
    select
        source_system,
        '{{ kind }}' as kind,
        '{{ fact }}' as table_name,
        '{{ column }}' as column_name,
        cast({{ value }} as string) as missing_value,
        source_record_key
    from {{ ref('erp_medallion', fact) }}
    where {{ condition }}
{%- endmacro %}
