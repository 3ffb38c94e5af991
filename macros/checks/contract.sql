{#
    The rows that break a model's contract, each with its rule and its way back to the source.
    One test per model keeps the number of nodes, and so the run time, down.
#}
{% macro broken_rules(relation, key, rules) %}
    with checked as (
        select
            concat_ws(
                '; '
                {%- for rule, is_broken in rules.items() %},
                case when {{ is_broken }} then {{ erp_medallion.literal(rule) }} end
                {%- endfor %}
            ) as broken_rule,
            source_system,
            source_table,
            source_record_key,
            source_file
        from {{ relation }}
    )

    select * from checked
    where broken_rule <> ''

    union all

    select
        cast(count(*) as string) || ' rows share one ({{ key | join(", ") }})',
        min(source_system),
        min(source_table),
        concat_ws(' and ', min(source_record_key), nullif(max(source_record_key), min(source_record_key))),
        max(source_file)
    from {{ relation }}
    group by {{ key | join(', ') }}
    having count(*) > 1
{% endmacro %}


{% macro not_null_rules(columns) %}
    {% set rules = {} %}
    {% for column in columns %}
        {% do rules.update({column ~ ' is null': column ~ ' is null'}) %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}


{% test gold_contract(model, key=['source_table', 'source_record_key'], not_null=[]) %}
    {% set required = ['source_system', 'tenant', 'source_table', 'source_record_key'] + not_null %}
    {{ erp_medallion.broken_rules(model, ['source_system'] + key, erp_medallion.not_null_rules(required)) }}
{% endtest %}
