{#
    Internal. Makes a large model write only the rows in which its query differs from its table. The whole query
    runs each time, so any model may do this, whatever it reads. Other engines get a plain table.
#}
{% macro incremental_table() %}
    {% if target.type == 'duckdb' %}
        {{ config(materialized='erp_incremental') }}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{# Internal. The model's SQL, with its columns as the table has them: a contract gives their order and types. #}
{% macro comparison_rows(sql) %}
    {% if not config.get('contract').enforced %}
        {{ return(sql) }}
    {% endif %}
    {% do get_assert_columns_equivalent(sql) %}
    select
        {%- for name, column in model.columns.items() %}
        cast({{ erp_medallion.quoted(name) }} as {{ column.data_type }}) as {{ erp_medallion.quoted(name) }}{{ ',' if not loop.last }}
        {%- endfor %}
    from (
        {{ sql }}
    )
{% endmacro %}


{# Internal. Whether comparing is worth its start: a small table is written sooner. An index is a hook's, which will make it again. #}
{% macro comparison_pays() %}
    {{ return(run_query(
        'select count(*) >= ' ~ model.config.meta.get('compare_from', 20000) ~ ' and not exists (select 1 from duckdb_indexes()'
        ~ ' where table_name = ' ~ erp_medallion.literal(this.identifier) ~ ') from ' ~ this
    )[0][0]) }}
{% endmacro %}


{# Internal. The table's columns with their types, if a new one would have just these. Else none. #}
{% macro comparison_columns(rows) %}
    {% call statement('shapes', fetch_result=true) %}
        select
            (select to_json(list([column_name, column_type])) from (describe {{ this }})),
            (select to_json(list([column_name, column_type])) from (describe {{ rows }}
            )),
            (select to_json(coalesce(list(column_name), [])) from (describe {{ this }}) where "null" = 'NO')
    {% endcall %}
    {% set held, wanted, filled = load_result('shapes').data[0] %}
    {% set must_be_filled = [] %}
    {% for name, column in model.columns.items() if config.get('contract').enforced %}
        {% do must_be_filled.append(name) if column.constraints | selectattr('type', 'eq', 'not_null') | list %}
    {% endfor %}
    {{ return(fromjson(held) if held == wanted and fromjson(filled) == must_be_filled else none) }}
{% endmacro %}


{#
    Internal. A row's hash. A connector's rows are stamped with the run, which is no change: they keep the stamp of
    the run that wrote them.
#}
{% macro comparison_hash(columns, sql) %}
    {% set stamps = ['batch_id', 'ingestion_ts'] if invocation_id in sql and not erp_medallion.reads_own_lineage() else [] %}
    {% set values = [] %}
    {% for name, sql_type in columns if name not in stamps %}
        {% do values.append(erp_medallion.quoted(name)) %}
        {# DuckDB gives a wide decimal's last digit below zero the hash of zero. #}
        {% do values.append(erp_medallion.quoted(name) ~ ' < 0') if sql_type.startswith(('DECIMAL', 'HUGEINT')) %}
    {% endfor %}
    {{ return('hash(' ~ values | join(', ') ~ ')') }}
{% endmacro %}


{# Internal. Whether the model reads a source that brings its own batches and times. #}
{% macro reads_own_lineage() %}
    {% for source_name, table_name in model.sources %}
        {% if erp_medallion.registry_table(source_name.removeprefix('erp_'), table_name).source_meta.get('brings_lineage') %}
            {{ return(true) }}
        {% endif %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{#
    Internal. Lists in erp_difference the rows that the table lacks, and as `_erp_row` those that it must lose. False
    where all rows must be written: the columns have changed, or two rows are alike, which a hash cannot tell apart.
#}
{% macro comparison_note_difference(sql) %}
    {% set rows = erp_medallion.comparison_rows(sql) if erp_medallion.comparison_pays() %}
    {% set columns = erp_medallion.comparison_columns(rows) if rows %}
    {% if not columns %}
        {{ return(false) }}
    {% endif %}

    {% set hash = erp_medallion.comparison_hash(columns, sql) %}
    {% call statement('difference', fetch_result=true) %}
        {#- A sequence counts the rows that match. Any other way would store them, or run the query twice. #}
        create or replace temporary sequence erp_matches;
        create or replace temporary table erp_difference as
        select wanted.*, held._erp_row, held._erp_copies
        from (
            select *, {{ hash }} as _erp_hash from (
                {{ rows }}
            )
        ) as wanted
        full join (
            select {{ hash }} as _erp_hash, min(rowid) as _erp_row, count(*) as _erp_copies from {{ this }} group by 1
        ) as held on wanted._erp_hash = held._erp_hash
        where case when wanted._erp_hash is not null and held._erp_copies = 1 then nextval('erp_matches') < 0 else true end;

        select coalesce(max(_erp_copies), 1) = 1
            and nextval('erp_matches') - 1 + count(_erp_row) = (select count(*) from {{ this }})
        from erp_difference
    {% endcall %}
    {{ return(load_result('difference').data[0][0]) }}
{% endmacro %}
