{{ config(enabled=in_use('netsuite')) }}

with

aggregated as (select * from {{ ref('erp_medallion', 'stg_netsuite__aggregateitemlocation') }}),

-- The second table repeats the first, less the assemblies.
stock as (
    select * from aggregated

    union all

    select * from {{ ref('erp_medallion', 'stg_netsuite__inventoryitemlocations') }}
    where source_system not in (select aggregated.source_system from aggregated)
)

select
    stock.source_system,
    {{ tenant_of('stock.subsidiary') }} as tenant,
    stock.subsidiary as company_id,
    stock.location as site_id,
    stock.item as item_id,

    stock.ingestion_ts as observed_at,
    stock.quantityonhand as on_hand_quantity,
    stock.base_unit_text as quantity_unit,

    stock.onhandvaluemli as net_amount,
    stock.currency_text as currency,
    stock.onhandvaluemli as company_amount,
    {{ trace('stock') }}
from stock
-- Every item has a row for every location, which is blank where it was never stocked.
where stock.quantityonhand is not null or stock.conversion_faults is not null
