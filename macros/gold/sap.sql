{# Movements into and out of receipt-blocked stock, which is not yet the company's stock. #}
{% macro sap_is_receipt_blocked(bwart) -%}
    (coalesce({{ bwart }}, '') in ('103', '104', '107', '108', '124', '125'))
{%- endmacro %}
