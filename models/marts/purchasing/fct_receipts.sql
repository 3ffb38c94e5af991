{{ config(enabled=in_use()) }}

{% set dimensions = ['company', 'site', 'item', 'supplier'] %}

with fact as (select * from {{ ref('erp_medallion', 'int_receipts') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,
    {{ member_keys('fact', dimensions) }},

    fact.receipt_number,
    fact.line_number,
    fact.order_line_id,
    fact.order_number,
    fact.order_line_number,

    fact.receipt_date,
    {{ date_key('fact.receipt_date') }} as receipt_date_key,

    fact.quantity,
    fact.quantity_unit,
    fact.entered_quantity,
    fact.entered_unit,

    {{ amounts('fact') }},

    fact.is_return,
    fact.is_intercompany,
    fact.is_transfer,
    fact.is_reversal,
    {{ trace('fact') }}
from fact
{{ join_members('fact', dimensions, facts().receipts) }}
{{ join_rates('fact', facts().receipts) }}
