{#
    What a row of RCV_TRANSACTIONS does to the quantity received: 1, -1, or 0 if it only moves goods
    that are already counted. A correction is signed and takes its parent's role, so without its
    parent the answer is NULL.
#}
{% macro oracle_receipt_sign(transaction_type, parent_type) -%}
    {% set role = "upper(case when upper(" ~ transaction_type ~ ") = 'CORRECT' then " ~ parent_type
        ~ ' else ' ~ transaction_type ~ ' end)' -%}
    case
        when {{ role }} in ('RECEIVE', 'MATCH') then 1
        when {{ role }} = 'RETURN TO VENDOR' then -1
        when {{ role }} is not null then 0
    end
{%- endmacro %}


{#
    Whether a material transaction changes what is on hand. Both arguments are integers. These do
    not: cost updates (24), scrap in production (30), packing (50 to 52) and logical transactions,
    which some actions always are.
#}
{% macro oracle_moves_stock(action_id, logical_transaction) -%}
    (
        coalesce({{ action_id }}, 0) not in (24, 30, 50, 51, 52)
        and coalesce({{ action_id }}, 0) not in (7, 9, 10, 11, 13, 14, 15, 17, 22, 23, 25, 26, 35, 36)
        and coalesce({{ logical_transaction }}, 2) <> 1
    )
{%- endmacro %}


{#
    Why stock moved, from integers. Installations add transaction types of their own, so the action
    and the source type decide, and Oracle's own types stand in where the source type is not extracted.
#}
{% macro oracle_movement_category(action_id, source_type_id, type_id) -%}
    case
        when {{ action_id }} in (2, 3, 5, 6, 12, 21, 28, 55) then 'transfer'
        when {{ action_id }} in (31, 32) then 'production_receipt'
        when {{ action_id }} in (4, 8) then 'adjustment'
        when {{ source_type_id }} = 1 or {{ type_id }} in (18, 36, 71) then 'receipt'
        when {{ source_type_id }} in (2, 12) or {{ type_id }} in (15, 33, 37) then 'shipment'
        when {{ source_type_id }} = 5 or {{ action_id }} in (33, 34) or {{ type_id }} in (35, 43) then 'production_issue'
        when {{ source_type_id }} in (3, 6, 13) or {{ type_id }} in (1, 31, 32, 40, 41, 42) then 'adjustment'
        else 'other'
    end
{%- endmacro %}
