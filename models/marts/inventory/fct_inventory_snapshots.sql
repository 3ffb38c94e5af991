{{ config(enabled=in_use()) }}

{% set dimensions = ['company', 'site', 'item'] %}

with fact as (select * from {{ ref('erp_medallion', 'int_inventory_snapshots') }})

select
    fact.source_system,
    fact.tenant,
    fact.id_scope,
    {{ member_keys('fact', dimensions) }},

    fact.snapshot_date,
    {{ date_key('fact.snapshot_date') }} as snapshot_date_key,
    fact.period_days,
    fact.snapshot_date = {{ as_of_date() }} as is_latest,

    fact.on_hand_quantity,
    fact.issued_quantity,
    fact.quantity_unit,

    {{ amounts('fact') }},
    {{ reporting_amount('fact', 'fact.issued_amount', 'fact.company_amount') }} as issued_reporting_amount,

    fact.source_table,
    fact.source_record_key,
    fact.source_file
from fact
{{ join_members('fact', dimensions, facts().inventory_snapshots) }}
{{ join_rates('fact', facts().inventory_snapshots) }}
