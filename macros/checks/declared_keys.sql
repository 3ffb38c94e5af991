{# Enforces the primary and foreign keys that a fact's YAML declares, in one test. #}
{% test declared_keys(model) %}
    {% if not execute %}
        {{ return('') }}
    {% endif %}

    {% set constraints = graph.nodes['model.erp_medallion.' ~ model.identifier].constraints %}
    {% set rules = {} %}
    {% for key in constraints if key.type == 'foreign_key' %}
        {% set dimension = graph.nodes['model.erp_medallion.' ~ modules.re.findall('dim_[a-z_]+', key.to)[-1]] %}
        {% do rules.update({
            key.columns[0] ~ ' is not in ' ~ dimension.name:
            key.columns[0] ~ ' not in (select ' ~ key.to_columns[0] ~ ' from ' ~ dimension.relation_name ~ ')'
        }) %}
    {% endfor %}
    {{ erp_medallion.broken_rules(model, (constraints | rejectattr('type', 'eq', 'foreign_key') | first).columns, rules) }}
{% endtest %}
