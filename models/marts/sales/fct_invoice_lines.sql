{{ config(enabled=in_use()) }}

{% set dimensions = ['company', 'site', 'item', 'customer'] %}

with fact as (select * from {{ ref('erp_medallion', 'int_invoice_lines') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,
    {{ member_keys('fact', dimensions) }},

    fact.invoice_number,
    fact.line_number,
    fact.order_line_id,
    fact.order_number,
    fact.order_line_number,
    fact.invoice_type,

    fact.invoice_date,
    {{ date_key('fact.invoice_date') }} as invoice_date_key,

    fact.quantity,
    fact.quantity_unit,
    fact.entered_quantity,
    fact.entered_unit,

    {{ amounts('fact') }},
    {{ divide('fact.net_amount', 'fact.quantity', 'price') }} as unit_price,

    fact.is_return,
    fact.is_intercompany,
    fact.is_cancelled,
    {{ trace('fact') }}
from fact
{{ join_members('fact', dimensions, facts().invoice_lines) }}
{{ join_rates('fact', facts().invoice_lines) }}
