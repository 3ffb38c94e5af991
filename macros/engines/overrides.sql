{# dbt looks for this in the root project only, so a host project keeps its own schema names. #}
{% macro default__generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}


{#
    Internal. Applies to this package's models only. Keys are declared for tools to read and are enforced by
    tests: as DDL, DuckDB would index every fact and could not replace a dimension on its own.
#}
{% macro get_table_columns_and_constraints() -%}
    ({{ adapter.render_raw_columns_constraints(raw_columns=model['columns']) | join(', ') }})
{%- endmacro %}
