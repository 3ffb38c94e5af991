{{ config(enabled=in_use(), materialized='view') }}

with

stock as (
    select * from {{ ref('erp_medallion', 'fct_inventory_snapshots') }}
    -- Where a system has no movements, nobody knows what moves.
    where is_latest and on_hand_quantity > 0 and issued_quantity is not null
),

moved as (
    select
        source_system,
        id_scope,
        site_id,
        item_id,
        min(movement_date) as first_movement_date,
        max(case when {{ is_issue('movement_category') }} and quantity < 0 then movement_date end) as last_issue_date
    from {{ ref('erp_medallion', 'fct_inventory_movements') }}
    where movement_date <= {{ as_of_date() }} and not is_special_stock
    group by source_system, id_scope, site_id, item_id
),

-- Stock that was never issued has been idle since it first came.
idle as (
    select
        stock.source_system,
        stock.tenant,
        stock.current_site_key,
        stock.site_id,
        stock.current_item_key,
        stock.item_id,
        stock.on_hand_quantity,
        stock.quantity_unit,
        stock.reporting_amount as on_hand_reporting_amount,
        stock.reporting_currency,
        moved.last_issue_date,
        cast(
            {{ days_between('coalesce(moved.last_issue_date, moved.first_movement_date)', as_of_date()) }} as bigint
        ) as idle_days
    from stock
    left join moved
        on
            {{ same_tenant('stock', 'moved', 'id_scope') }}
            and stock.site_id = moved.site_id
            and stock.item_id = moved.item_id
)

select * from idle
where idle_days is null or idle_days > {{ number_or_null(switch('erp_slow_moving_days')) }}
