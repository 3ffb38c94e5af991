{% macro m3_company(column) %}
    {{ return(erp_medallion.m3_key_number(column)) }}
{% endmacro %}


{% macro m3_same_company(left, right) %}
    {% for column in (left, right) if column is not string or column.count('.') != 1 %}
        {% do erp_medallion.fail("m3_same_company takes two CONO columns with their aliases, such as 'ooline.obcono'.") %}
    {% endfor %}
    {% set left, right = left.split('.'), right.split('.') %}
    {{ return(erp_medallion.same_tenant(left[0], right[0], left[1], right[1])) }}
{% endmacro %}


{# Screens show company 1 as 001, which as an excluded tenant would match nothing. #}
{% macro m3_check_tenants(tenants_by_system) %}
    {% for system, tenants in tenants_by_system.items() %}
        {% for tenant in tenants or [] if not modules.re.fullmatch('0|[1-9][0-9]*', tenant | string) %}
            {% do erp_medallion.fail(
                'dbt_project.yml: erp_systems.' ~ system ~ '.exclude_tenants has ' ~ tenant | pprint
                ~ '. Write a company as its number without leading zeros, such as "1".'
            ) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
