{{ config(enabled=in_use()) }}

with snapshots as (
    select
        source_system,
        min(snapshot_date) as first_snapshot_date
    from {{ ref('erp_medallion', 'int_inventory_snapshots') }}
    group by source_system
)

select
    spans.*,
    snapshots.first_snapshot_date
from {{ ref('erp_medallion', 'int_stock_spans') }} as spans
left join snapshots on spans.source_system = snapshots.source_system
