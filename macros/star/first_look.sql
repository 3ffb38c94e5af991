{# Internal. The most tables that a first look has. It publishes although it is known to be partial. #}
{% macro first_look_tables() %}
    {{ return(4) }}
{% endmacro %}


{# Internal. SQL for whether a row's system is only a first look. #}
{% macro is_first_look(erp, alias) %}
    {% set names = [] %}
    {% for name, system in erp_medallion.systems(erp).items() if execute %}
        {% set supplied = erp_medallion.supplies(name, system, erp_medallion.registry(erp).values()) %}
        {% do names.extend([name] if supplied | length <= erp_medallion.first_look_tables() else []) %}
    {% endfor %}
    {{ return('(' ~ alias ~ '.source_system in ' ~ erp_medallion.listed_codes(names) ~ ')' if names else 'false') }}
{% endmacro %}
