{# Internal: decisions that several of M3's int_ models share. #}

{# Internal. Whether the column `band` is open. Where the status is unknown, the quantities decide. #}
{% macro m3_is_open(side, alias) -%}
    {% set setting = 'open_' ~ side ~ '_bands' -%}
    {% for system, bands in erp_medallion.setting_by_system('m3', setting).items() if execute -%}
        {% for band in bands -%}
            {% do erp_medallion.expect_one_of(
                band, erp_medallion.m3_bands(side) | list, 'dbt_project.yml: erp_systems.' ~ system ~ '.' ~ setting
            ) -%}
        {% endfor -%}
    {% endfor -%}
    ({{ alias }}.band is null or {{ erp_medallion.is_listed('m3', setting, alias, alias ~ '.band') }})
{%- endmacro %}


{# Internal. Whether the column `band` is that of a line that is not released, and that no setting calls open. #}
{% macro m3_is_draft(side, alias) -%}
    {% set bands = {'sales': ['entry', 'preliminary'], 'purchase': ['entry', 'stopped', 'unauthorized']}[side] -%}
    (coalesce({{ alias }}.band, '') in {{ erp_medallion.listed_codes(bands) }} and not {{ erp_medallion.m3_is_open(side, alias) }})
{%- endmacro %}


{# Internal. What is left of an order line. Returns are negative, and too much delivered leaves nothing. #}
{% macro m3_open_quantity(ordered, fulfilled) -%}
    case when sign({{ ordered }}) * ({{ ordered }} - {{ fulfilled }}) <= 0 then 0 else {{ ordered }} - {{ fulfilled }} end
{%- endmacro %}


{# Internal. A line as users see it: 3, or 3.1 with a suffix. #}
{% macro m3_line_number(line, suffix) -%}
    (cast({{ line }} as string) || case when {{ suffix }} = 0 then '' else '.' || cast({{ suffix }} as string) end)
{%- endmacro %}


{# Internal. A suffix with its main line's item is a split of that line. With another item it is a part of a kit. #}
{% macro m3_original_line_number(order, line, suffix) -%}
    {% set item = erp_medallion.m3_sibling(order, 'itno') -%}
    case
        when {{ item }} <> max(case when {{ suffix }} = 0 then {{ item }} end) over (
            partition by {{ order.split('.')[0] }}.source_system, {{ erp_medallion.m3_sibling(order, 'cono') }}, {{ order }}, {{ line }}
        ) then {{ erp_medallion.m3_line_number(line, suffix) }}
        else cast({{ line }} as string)
    end
{%- endmacro %}


{# Internal. Joins, as `warehouses`, the division and local currency of a row's warehouse. #}
{% macro m3_join_warehouse(company, warehouse) -%}
    left join {{ ref('erp_medallion', 'int_m3__sites') }} as warehouses
        on {{ erp_medallion.m3_same_company(company, 'warehouses.tenant') }} and {{ warehouse }} = warehouses.site_id
{%- endmacro %}


{# Internal. The company and some fields, as a mapping from the columns of one prefix to those of another. #}
{% macro m3_key(left, right, fields=[]) %}
    {% set columns = {} %}
    {% for field in ['cono'] + fields %}
        {% do columns.update({left ~ field: right ~ field}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{# Internal. The statuses that have a band, as one pattern. #}
{% macro m3_statuses(side) %}
    {{ return(erp_medallion.m3_bands(side).values() | join('|')) }}
{% endmacro %}


{# Internal. Whether an event of MPLIND is a step of a receipt, as against a confirmation or an advice. #}
{% macro m3_is_receipt(band) -%}
    {{ band }} in ('received', 'inspected', 'part_put_away', 'put_away')
{%- endmacro %}


{#
    Internal. Joins, as `receivers`, the warehouse that goods in transit are bound for. It follows m3_join_warehouse().
    Goods bound for another division have none, since they stay in the books of the one that holds them.
#}
{% macro m3_join_receiver(company, bound_for) -%}
    left join {{ ref('erp_medallion', 'int_m3__sites') }} as receivers
        on {{ erp_medallion.m3_same_company(company, 'receivers.tenant') }}
        and {{ bound_for }} = receivers.site_id
        and warehouses.company_id is not distinct from receivers.company_id
{%- endmacro %}


{# Internal. Whether a row's system says that no invoice has charges, by a setting that is written as []. #}
{% macro m3_bills_no_charges(alias) %}
    {% set given = erp_medallion.setting_by_system('m3', 'charge_information_types') %}
    {% set names = given.items() | selectattr(1, 'eq', []) | map('first') | list %}
    {{ return('(' ~ alias ~ '.source_system in ' ~ erp_medallion.listed_codes(names) ~ ')' if names else 'false') }}
{% endmacro %}
