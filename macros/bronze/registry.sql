{# The registry is the sources' YAML. dbt's graph holds it only at run time, not while parsing. #}

{% macro registry(erp) %}
    {% set tables = {} %}
    {% for table in graph.sources.values() | selectattr('source_name', 'eq', 'erp_' ~ erp) %}
        {% do tables.update({table.name: table}) %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}


{% macro registry_table(erp, table_name) %}
    {% set tables = erp_medallion.registry(erp) %}
    {% do erp_medallion.expect_one_of(table_name, tables | list, 'A table of ' ~ erp) %}
    {{ return(tables[table_name]) }}
{% endmacro %}


{% macro landing_meta() %}
    {{ return(graph.sources['source.erp_medallion.erp_landing.load_ledger'].source_meta) }}
{% endmacro %}


{% macro known_settings(erp) %}
    {% set own = (erp_medallion.registry(erp).values() | first).source_meta.get('settings', {}) %}
    {{ return(dict(erp_medallion.landing_meta().settings, **own)) }}
{% endmacro %}
