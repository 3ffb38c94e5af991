{# Internal. The conversion faults, row by row, and the codes without a text, counted, of some silver models. #}
{% macro collect_faults(models, package='erp_medallion') %}
    {% set relations = [] %}
    {% for name in models %}
        {% do relations.append(ref(package, name)) %}
    {% endfor %}

    with

    faulty_rows as (
        {% for relation in relations %}
        select source_system, source_table, source_record_key, source_file, conversion_faults
        from {{ relation }}
        where conversion_faults is not null
        {{ 'union' if not loop.last }}
        {% endfor %}
    ),

    faults as (
        select *, {{ erp_medallion.each_part('conversion_faults') }} as fault from faulty_rows
    )

    select distinct
        'conversion_fault' as kind,
        source_system,
        source_table as table_name,
        regexp_extract(fault, '^[^=]*', 0) as column_name,
        {{ erp_medallion.unescape_part("regexp_replace(fault, '^[^=]*=', '')") }} as raw_value,
        source_record_key as record_key,
        source_file,
        cast(1 as bigint) as row_count
    from faults

    {% for relation in relations if execute and load_relation(relation) %}
    {% set columns = erp_medallion.columns_of(relation) | map(attribute='name') | list %}
    {% for code in columns if code ~ '_text' in columns %}
    union

    select
        'missing_text', source_system, source_table, '{{ code }}', cast({{ erp_medallion.quoted(code) }} as string),
        min(source_record_key), min(source_file), count(*)
    from {{ relation }}
    where {{ code }}_text is null and cast({{ erp_medallion.quoted(code) }} as string) <> ''
    group by source_system, source_table, {{ erp_medallion.quoted(code) }}
    {% endfor %}
    {% endfor %}
{% endmacro %}
