{# Internal. Every row of bronze, and every rejected row, with its tenant and its control value as stored.
   `stored_values` has its other numbers and its dates, as |name=value|name=value.
   reconcile/delivered.py reads the parts between `-- begins` and `-- ends` from the compiled SQL. #}
{% macro control_rows_of_all_systems(rejected_rows) %}
    {% set rejected = {'tenant': [], 'control_total': []} %}

    with delivered as (
        select
            cast(null as string) as source_system,
            cast(null as string) as source_table,
            cast(null as string) as source_record_key,
            false as is_archived,
            false as is_rejected,
            cast(null as string) as tenant,
            cast(null as string) as control_text,
            cast(null as string) as stored_values
        where false

        {% set selects = [] %}
        {% for name, system in erp_medallion.systems().items() if execute %}
        {% for table, supply in erp_medallion.supplies(name, system, erp_medallion.registry(system.erp).values()) %}
        {% do erp_medallion.follow_settings(name, system, table.name) if table.meta.get('control_total') %}
        {% set stored, names = ["''"], [] %}
        {% for column, declared in table.columns.items() if supply.found[column] %}
            {% if table.source_meta.get('types', {}).get(declared.data_type, {}).get('kind') in ('decimal', 'float', 'date', 'timestamp') %}
                {% do stored.append(erp_medallion.literal(column ~ '=') ~ ' || ' ~ erp_medallion.quoted(column)) %}
                {% do names.append(column) %}
            {% endif %}
        {% endfor %}
        {#- A table without a key numbers its rows by all of their columns. #}
        {% set needed = names + table.meta.key + table.meta.get('identity', [])
            + [table.meta.get('tenant'), table.meta.get('control_total')] %}
        {% set found = dict(supply.found.items() | selectattr(0, 'in', needed)) if table.meta.key else supply.found %}
        {% set select %}
        select
            source_system, source_table, source_record_key, is_archived, false as is_rejected
            {%- for entry, cases in rejected.items() %},
            {%- set column = table.meta.get(entry) %}
            {{ erp_medallion.quoted(column) if column else 'cast(null as string)' }} as {{ entry }}
            {%- for spelling in (supply.found[column] if column else []) %}
                {%- do cases.append(
                    'case when source_system = ' ~ erp_medallion.literal(name) ~ ' and table_name = '
                    ~ erp_medallion.literal(table.name) ~ ' then ' ~ erp_medallion.json_field('raw_row', spelling) ~ ' end'
                ) %}
            {%- endfor %}
            {%- endfor %},
            {{ erp_medallion.concat_non_null("'|'", stored) }} as stored_values
        from (
            -- begins {{ tojson([name, table.name, names]) }}
            {{ erp_medallion.bronze_rows(name, system, table, dict(supply, found=found)) }}
            -- ends
        ) as bronze
        {% endset %}
        {% do selects.append(select) %}
        {% endfor %}
        {% endfor %}
        {{ 'union all' if selects }}
        {{ erp_medallion.union_all(selects) }}

        union all
        -- begins ["rejected"]
        select
            source_system, table_name, source_file || coalesce(':' || cast(row_number as string), ''), false, true
            {%- for cases in rejected.values() %},
            coalesce({{ (cases + ['cast(null as string)']) | join(',\n') }})
            {%- endfor %},
            cast(null as string)
        from {{ rejected_rows }} as rejected
        -- A rule under a file's header was never a row of the source, nor was a report's total.
        where reason <> 'no key: only dashes' and reason not like 'a total:%' and reason not like 'a subtotal:%'
        -- ends
    )

    select
        source_system,
        source_table,
        source_record_key,
        is_archived,
        is_rejected,
        upper(trim(tenant)) as tenant,
        nullif(trim(control_text), '') as control_text,
        -- begins ["value"]
        {% call(spelling) erp_medallion.by_spelling('delivered.control_text', {'values': none, 'decimal_mark': none}) -%}
            {{ erp_medallion.parse_decimal('trim(control_text)', 'decimal(32, 10)', spelling, exponent=true) }}
        {%- endcall %}
        -- ends
        as control_value,
        stored_values
    from delivered
{% endmacro %}
