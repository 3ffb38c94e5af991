{# The tables of a system that a connector keeps in the warehouse. #}
{% macro warehouse_relations(system) %}
    {% set schema = api.Relation.create(database=system.get('database') or target.database, schema=system.schema) %}
    {% set relations = [] %}
    {% for row in list_relations_without_caching(schema) %}
        {% do relations.append(schema.replace_path(identifier=row[1])) %}
    {% endfor %}
    {{ return(relations) }}
{% endmacro %}


{# Where one system keeps one table of the registry, or none. #}
{% macro supplied_relation(system_name, system, table) %}
    {% if erp_medallion.is_switched_off(system, table.name) %}
        {{ return(none) }}
    {% elif not system.get('schema') %}
        {{ return(adapter.get_relation(target.database, 'bronze_' ~ system_name, table.name)) }}
    {% endif %}

    {# Connectors write /SCWM/AQUA as _scwm_aqua. #}
    {% set names = ([table.name] + table.meta.get('aliases', [])) | map('lower') | map('replace', '.', '_') | list %}
    {% for relation in erp_medallion.warehouse_relations(system) %}
        {% if modules.re.sub('[^a-z0-9]', '_', relation.identifier | lower).lstrip('_') in names %}
            {{ return(relation) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{#
    What one system supplies of one table: its `relation`, all its `columns`, and in `found` the
    columns that stand for each declared one. None if the table is not supplied.
#}
{% macro supply(system_name, system, table) %}
    {% set relation = erp_medallion.supplied_relation(system_name, system, table) %}
    {% if relation is none %}
        {{ return(none) }}
    {% endif %}

    {% set columns = {} %}
    {% for column in adapter.get_columns_in_relation(relation) %}
        {% do columns.update({column.name | lower: column}) %}
    {% endfor %}

    {% set prefix = table.meta.get('prefix', '') %}
    {% set found = {} %}
    {% for name, declared in table.columns.items() %}
        {% set aliases = declared.get('config', {}).get('meta', {}).get('aliases', []) | map('lower') | list %}
        {% set spellings = [name] + aliases + [name.removeprefix(prefix)] %}
        {% do found.update({name: spellings | unique | select('in', columns) | list}) %}
    {% endfor %}

    {% for name in table.meta.key + table.meta.get('required', []) %}
        {% if not found[name] and name not in table.meta.get('optional_key', []) %}
            {% do erp_medallion.fail(
                relation ~ ' of ' ~ system_name ~ ' lacks the required column ' ~ name ~ '. Add it to the extract.'
            ) %}
        {% endif %}
    {% endfor %}
    {{ return({'relation': relation, 'columns': columns, 'found': found}) }}
{% endmacro %}


{% macro is_supplied(erp, table_name, alias) %}
    {% set names = [] %}
    {% for name, system in erp_medallion.systems(erp).items() if execute %}
        {% if erp_medallion.supplied_relation(name, system, erp_medallion.registry_table(erp, table_name)) %}
            {% do names.append(erp_medallion.literal(name)) %}
        {% endif %}
    {% endfor %}
    {{ return(alias ~ '.source_system in (' ~ names | join(', ') ~ ')' if names else 'false') }}
{% endmacro %}


{# A supplied column as text. Landed columns are text already; a connector's are typed. #}
{% macro supplied_text(column) %}
    {% set name = erp_medallion.quoted(column.name) %}
    {% set text = 'cast(' ~ name ~ ' as string)' %}
    {% set sql_type = column.dtype | lower %}
    {% if sql_type in ('varchar', 'string') %}
        {{ return(name) }}
    {% elif sql_type in ('blob', 'binary') %}
        {{ return('hex(' ~ name ~ ')') }}
    {% elif sql_type in ('double', 'float') %}
        {# An exponent is how a spreadsheet spoils a number, so a float must not bring one. #}
        {{ return(
            'case when lower(' ~ text ~ ") like '%e%' then coalesce(cast(try_cast(" ~ text
            ~ ' as decimal(38, 16)) as string), ' ~ text ~ ') else ' ~ text ~ ' end'
        ) }}
    {% endif %}
    {{ return(text) }}
{% endmacro %}
