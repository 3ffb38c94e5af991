{#
    Internal. Whether a purchase order or release is placed. One that is going through approval again was placed
    before. An empty status is INCOMPLETE, but an extract without the column says nothing.
#}
{% macro ebs_is_placed(alias, table_name) -%}
    {% set unknown = [] -%}
    {% for name, system in erp_medallion.systems('ebs').items() if execute -%}
        {% set supply = erp_medallion.supply(name, system, erp_medallion.registry_table('ebs', table_name)) -%}
        {% if supply and not supply.found.authorization_status -%}
            {% do unknown.append(erp_medallion.literal(name)) -%}
        {% endif -%}
    {% endfor -%}
    (
        {{ alias }}.source_system is null
        or {{ alias }}.approved_date is not null
        or not {{ erp_medallion.is_listed('ebs', 'draft_purchase_statuses', alias, 'coalesce(' ~ alias ~ ".authorization_status, 'INCOMPLETE')") }}
        {%- if unknown %}
        or {{ alias }}.source_system in ({{ unknown | join(', ') }})
        {%- endif %}
    )
{%- endmacro %}


{# Internal. 0 where a quantity is empty, and NULL where only its factor is missing. #}
{% macro ebs_base_or_zero(quantity) -%}
    case when {{ quantity }} is null then 0 else {{ quantity }}_base end
{%- endmacro %}
