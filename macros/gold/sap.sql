{# Internal. Movements into and out of receipt-blocked stock, which is not yet the company's stock. #}
{% macro sap_is_receipt_blocked(bwart) -%}
    (coalesce({{ bwart }}, '') in ('103', '104', '107', '108', '124', '125'))
{%- endmacro %}


{# Internal. Only a number padded to 18 is shown without zeros. A lexicographic 0815 is not 815. #}
{% macro sap_material_number(matnr) -%}
    case when length({{ matnr }}) = 18 then {{ erp_medallion.strip_zeros(matnr) }} else {{ matnr }} end
{%- endmacro %}


{# Internal. A statistical line, such as a part of a kit that is priced as a whole, shows a value that nobody is charged. #}
{% macro sap_charged_value(line) -%}
    case when {{ line }}.kowrr is null then {{ line }}.netwr else 0 end
{%- endmacro %}
