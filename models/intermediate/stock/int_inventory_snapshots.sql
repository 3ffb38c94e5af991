{{ config(enabled=in_use()) }}
{{ incremental_table() }}

with

stock as (select * from {{ ref('erp_medallion', 'int_current_stock') }}),

spans as (select * from {{ ref('erp_medallion', 'int_stock_spans') }}),

observed as (
    select
        *,
        cast(dbt_valid_from as date) as seen_from,
        cast(coalesce(dbt_valid_to, {{ end_of_time() }}) as date) as seen_until
    from {{ ref('erp_medallion', 'stock_history') }}
),

starts as (
    select
        spans.source_system,
        spans.method,
        least(coalesce(spans.first_movement_date, min(observed.seen_from)), {{ as_of_date() }}) as first_day
    from spans
    left join observed on spans.source_system = observed.source_system
    where spans.method <> 'no balances'
    group by spans.source_system, spans.method, spans.first_movement_date
),

days as (
    select
        source_system,
        method,
        {{ each_day('first_day', as_of_date()) }} as calendar_date
    from starts
),

periods as (
    select
        source_system,
        method,
        {{ stock_period_end('calendar_date') }} as snapshot_date,
        count(*) as period_days
    from days
    group by source_system, method, {{ stock_period_end('calendar_date') }}
),

-- A balance is taken to stand after every movement that is held, those past the as-of date too.
dated as (
    select
        *,
        {{ stock_period_end('movement_date') }} as snapshot_date,
        case when movement_date > {{ as_of_date() }} then quantity else 0 end as later_quantity,
        case when movement_date > {{ as_of_date() }} then 0 else quantity end as period_quantity,
        case when movement_date > {{ as_of_date() }} then unvalued_quantity end as later_unvalued,
        case when movement_date <= {{ as_of_date() }} then unvalued_quantity end as period_unvalued
    from {{ ref('erp_medallion', 'int_inventory_movements') }}
    where movement_date is not null and not is_special_stock
),

moved as (
    select
        source_system,
        id_scope,
        site_id,
        item_id,
        snapshot_date,
        sum(later_quantity) as later_quantity,
        sum(period_quantity) as period_quantity,
        -sum(case when {{ is_issue('movement_category') }} then period_quantity else 0 end) as issued,
        sum(later_unvalued) as later_unvalued,
        sum(period_unvalued) as period_unvalued,
        -sum(case when {{ is_issue('movement_category') }} then period_unvalued end) as issued_unvalued,
        count(*) - count(quantity) as unknown_movements
    from dated
    group by source_system, id_scope, site_id, item_id, snapshot_date
),

rolled_back as (
    select
        stock.*,
        periods.snapshot_date,
        periods.period_days,
        -- Behind a movement of unknown size, the balance is unknown too.
        case
            when coalesce(sum(moved.unknown_movements) over later, 0) = 0
                then
                    stock.on_hand_quantity
                    - coalesce(sum(moved.period_quantity) over later, 0)
                    - coalesce(sum(moved.later_quantity) over whole, 0)
        end as quantity,
        stock.unvalued_quantity
        - coalesce(sum(moved.period_unvalued) over later, 0)
        - coalesce(sum(moved.later_unvalued) over whole, 0) as unvalued,
        coalesce(moved.issued_unvalued, 0) as issued_unvalued,
        case when coalesce(moved.unknown_movements, 0) = 0 then coalesce(moved.issued, 0) end as issued_quantity
    from stock
    inner join periods on stock.source_system = periods.source_system and periods.method = 'rolled back'
    left join moved
        on
            {{ same_tenant('stock', 'moved', 'id_scope') }}
            and stock.site_id = moved.site_id
            and stock.item_id = moved.item_id
            and periods.snapshot_date = moved.snapshot_date
    window
        whole as (partition by stock.source_system, stock.id_scope, stock.site_id, stock.item_id),
        later as (
            partition by stock.source_system, stock.id_scope, stock.site_id, stock.item_id
            order by periods.snapshot_date rows between 1 following and unbounded following
        )
),

-- Without movements only what a run saw is known. A balance row that has gone is no stock.
latest_seen as (
    select
        *,
        row_number() over (partition by history_id order by dbt_valid_from desc) as recency
    from observed
),

snapshots as (
    select
        source_system,
        tenant,
        id_scope,
        company_id,
        site_id,
        item_id,
        snapshot_date,
        period_days,
        quantity,
        unvalued,
        issued_quantity,
        issued_unvalued,
        quantity_unit,
        unit_cost,
        currency,
        source_table,
        source_record_key,
        source_file
    from rolled_back

    union all

    select
        latest_seen.source_system,
        latest_seen.tenant,
        latest_seen.id_scope,
        latest_seen.company_id,
        latest_seen.site_id,
        latest_seen.item_id,
        periods.snapshot_date,
        periods.period_days,
        case when observed.history_id is null then 0 else observed.on_hand_quantity end as quantity,
        coalesce(observed.unvalued_quantity, 0) as unvalued,
        {{ null_as('quantity') }} as issued_quantity,
        0 as issued_unvalued,
        latest_seen.quantity_unit,
        coalesce(observed.unit_cost, latest_seen.unit_cost) as unit_cost,
        latest_seen.currency,
        latest_seen.source_table,
        latest_seen.source_record_key,
        latest_seen.source_file
    from latest_seen
    inner join periods on latest_seen.source_system = periods.source_system and periods.method = 'observed'
    left join observed
        on
            latest_seen.history_id = observed.history_id
            and periods.snapshot_date >= observed.seen_from
            and periods.snapshot_date < observed.seen_until
    where latest_seen.recency = 1 and {{ is_included('latest_seen') }}
)

select
    source_system,
    tenant,
    id_scope,
    company_id,
    site_id,
    item_id,
    snapshot_date,
    period_days,
    cast(quantity as {{ sql_type('quantity') }}) as on_hand_quantity,
    cast(case when quantity is not null then unvalued end as {{ sql_type('quantity') }}) as unvalued_quantity,
    cast(issued_quantity as {{ sql_type('quantity') }}) as issued_quantity,
    quantity_unit,
    {{ stock_value('quantity', 'unvalued') }} as net_amount,
    {{ stock_value('issued_quantity', 'issued_unvalued') }} as issued_amount,
    currency,
    {{ null_as('amount') }} as company_amount,
    source_table,
    source_record_key,
    source_file
from snapshots
