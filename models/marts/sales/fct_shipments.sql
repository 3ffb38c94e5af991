{{ config(enabled=in_use()) }}

{% set dimensions = ['company', 'site', 'item', 'customer'] %}

with fact as (select * from {{ ref('erp_medallion', 'int_shipments') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,
    {{ member_keys('fact', dimensions) }},

    fact.shipment_number,
    fact.line_number,
    fact.order_line_id,
    fact.order_number,
    fact.order_line_number,

    fact.shipment_date,
    {{ date_key('fact.shipment_date') }} as shipment_date_key,

    fact.quantity,
    fact.quantity_unit,
    fact.entered_quantity,
    fact.entered_unit,

    fact.is_return,
    fact.is_intercompany,
    fact.is_transfer,
    {{ trace('fact') }}
from fact
{{ join_members('fact', dimensions, facts().shipments) }}
