{# Internal. Joins `split_lines` to an order line, by the columns that its parts share. #}
{% macro join_split_lines(alias, columns) -%}
    left join split_lines
        on {{ erp_medallion.same_tenant(alias, 'split_lines', 'id_scope') }}
        {%- for column in columns %}
        and {{ alias }}.{{ column }} is not distinct from split_lines.{{ column }}
        {%- endfor %}
{%- endmacro %}
