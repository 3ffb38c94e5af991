{{ config(enabled=in_use()) }}

{% set dimensions = ['company', 'site', 'item'] %}

with fact as (select * from {{ ref('erp_medallion', 'int_inventory_movements') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,
    {{ member_keys('fact', dimensions) }},

    fact.document_number,
    fact.line_number,
    fact.movement_type,
    fact.movement_category,
    fact.storage_location,
    fact.batch_number,

    fact.movement_date,
    {{ date_key('fact.movement_date') }} as movement_date_key,

    fact.quantity,
    fact.quantity_unit,
    fact.entered_quantity,
    fact.entered_unit,

    {{ amounts('fact') }},

    fact.is_transfer,
    fact.is_reversal,
    fact.is_special_stock,
    {{ trace('fact') }}
from fact
{{ join_members('fact', dimensions, facts().inventory_movements) }}
{{ join_rates('fact', facts().inventory_movements) }}
