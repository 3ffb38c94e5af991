{#
    The model's SQL is always the whole query. It runs on the bronze rows that the table lacks, after the
    rows whose inputs have changed are deleted. dbt's `incremental` cannot do this: it has to choose
    before the SQL is known, and the SQL is the one complete account of settings, columns and code.
#}
{% materialization erp_incremental, adapter='duckdb' %}
    {% set table = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% set inputs = erp_medallion.incremental_inputs() %}

    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {# One transaction holds all of it, so the rows and the record of their inputs always agree. #}
    {% call statement('inputs') %}
        create table if not exists {{ inputs }} (input string, input_key ubigint, version hugeint);
        create or replace temporary table erp_inputs as {{ erp_medallion.incremental_versions(sql) }};
    {% endcall %}

    {% if existing and existing.is_table and not should_full_refresh() and erp_medallion.incremental_note_stale_rows(inputs) %}
        {% set missing_rows = erp_medallion.incremental_query(sql) %}
        {% call statement('main', fetch_result=true) %}
            delete from {{ table }} where rowid in (select stale_row from erp_stale);
            {%- if model.config.meta.picks_by %}
            {#- A missing row can be the twin of one that stayed. That one goes too, so the model sees both. #}
            {%- set shared = 'hash(source_system, ' ~ model.config.meta.picks_by | join(', ') ~ ')' %}
            delete from {{ table }} where {{ shared }} in (select {{ shared }} from ({{ missing_rows }}));
            {%- endif %}
            insert into {{ table }} {{ missing_rows }}
        {% endcall %}
        {% set outcome = 'CHANGES' %}
    {% else %}
        {% do adapter.drop_relation(existing) if existing %}
        {% call statement('main', fetch_result=true) %}{{ get_create_table_as_sql(false, table, sql) }}{% endcall %}
        {% set outcome = 'ALL ROWS' %}
    {% endif %}

    {% call statement('record') %}
        create or replace table {{ inputs }} as select * from erp_inputs;
        drop table erp_inputs;
        drop table if exists erp_changed;
        drop table if exists erp_stale;
    {% endcall %}
    {% do store_raw_result('main', message=outcome, code=outcome, rows_affected=load_result('main').data[0][0]) %}

    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {% do apply_grants(table, config.get('grants'), should_revoke=false) %}
    {% do persist_docs(table, model) %}
    {{ adapter.commit() }}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}
