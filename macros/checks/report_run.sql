{# Runs after every build: names the rows behind a failed check, and says what is missing or faulty. #}
{% macro report_run(results) %}
    {% for result in results if execute and result.node.package_name == 'erp_medallion' %}
        {% if result.status == 'fail' %}
            {% do erp_medallion.report_failed_rows(result) %}
        {% elif result.status == 'success' and result.node.name == 'coverage' %}
            {% do erp_medallion.report_coverage(result.node.relation_name) %}
        {% elif result.status == 'success' and result.node.name == 'fault_counts' %}
            {% do erp_medallion.report_faults(result.node.relation_name) %}
        {% endif %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}


{% macro report_failed_rows(result) %}
    {% set rows = run_query('select * from (' ~ result.node.compiled_code ~ '\n) as failed limit 10') %}
    {% do log(result.node.attached_node.split('.')[-1] ~ ' breaks its contract, and nothing after it was built:', true) %}
    {% for row in rows %}
        {% do log('    ' ~ row.values() | join(', '), true) %}
    {% endfor %}
{% endmacro %}


{% macro report_coverage(coverage) %}
    {% set rows = run_query('select * from ' ~ coverage ~ ' order by source_system, table_name').rows | list %}
    {% for system, missing in rows | selectattr('status', 'eq', 'missing') | groupby('source_system') %}
        {% set outputs = (missing | map(attribute='outputs') | select | join(', ')).split(', ') | select | unique | sort %}
        {% do log(
            system ~ ': not supplied, so read as empty: ' ~ missing | map(attribute='table_name') | join(', ') ~ '.'
            ~ (' Empty or partial as a result: ' ~ outputs | join(', ') ~ '.' if outputs), true
        ) %}
    {% endfor %}
    {% for row in rows if row.missing_deciding_columns %}
        {% do log(
            row.source_system ~ ': ' ~ row.table_name ~ ' lacks ' ~ row.missing_deciding_columns
            ~ '. An absent column reads as unset, which can move a number: add it to the extract.', true
        ) %}
    {% endfor %}
{% endmacro %}


{% macro report_faults(fault_counts) %}
    {% set rows = run_query('select * from ' ~ fault_counts ~ ' order by source_system, kind, row_count desc') %}
    {% for system, faults in rows.rows | list | groupby('source_system') %}
        {% for kind, places in faults | groupby('kind') %}
            {% set worst = places[0] %}
            {% do log(
                system ~ ': ' ~ places | sum(attribute='row_count') ~ ' x ' ~ kind | replace('_', ' ') ~ ', most in '
                ~ [worst.table_name, worst.column_name] | select | join('.')
                ~ (' (such as ' ~ worst.example | pprint ~ ')' if worst.example) ~ '. ' ~ worst.advice, true
            ) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
