{# The rows that a warehouse table holds now, by its feed: all its columns, and `_erp_is_archived`. #}
{% macro feed_rows(relation, columns, table, settings) -%}
    select *, false as _erp_is_archived from {{ relation }}
{%- endmacro %}
