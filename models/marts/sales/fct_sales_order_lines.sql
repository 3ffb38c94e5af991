{{ config(enabled=in_use()) }}

{% set dimensions = ['company', 'site', 'item', 'customer'] %}

with fact as (select * from {{ ref('erp_medallion', 'int_sales_order_lines') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,
    {{ member_keys('fact', dimensions) }},

    fact.order_line_id,
    fact.order_number,
    fact.line_number,
    fact.original_line_number,
    fact.order_type,
    fact.status,

    fact.order_date,
    {{ date_key('fact.order_date') }} as order_date_key,
    fact.requested_date,
    {{ date_key('fact.requested_date') }} as requested_date_key,
    fact.promised_date,
    {{ date_key('fact.promised_date') }} as promised_date_key,

    fact.ordered_quantity,
    fact.open_quantity,
    fact.shipped_quantity,
    fact.quantity_unit,
    fact.entered_quantity,
    fact.entered_unit,
    fact.over_tolerance_percent,
    fact.under_tolerance_percent,

    {{ amounts('fact') }},
    {{ divide('fact.net_amount', 'fact.ordered_quantity', 'price') }} as unit_price,

    fact.is_cancelled,
    fact.is_return,
    fact.is_intercompany,
    fact.is_transfer,
    {{ trace('fact') }}
from fact
{{ join_members('fact', dimensions, facts().sales_order_lines) }}
{{ join_rates('fact', facts().sales_order_lines) }}
