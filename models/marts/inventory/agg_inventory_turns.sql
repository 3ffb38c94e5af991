{{ config(enabled=in_use(), materialized='view') }}

with

-- Balances do not add across time: these take the last, or the mean of the period ends.
totals as (
    select
        source_system,
        tenant,
        current_site_key,
        site_id,
        current_item_key,
        item_id,
        quantity_unit,
        reporting_currency,
        cast(sum(period_days) as bigint) as day_count,
        max(case when is_latest then on_hand_quantity end) as on_hand_quantity,
        max(case when is_latest then reporting_amount end) as on_hand_reporting_amount,
        {{ divide(whole_sum('on_hand_quantity'), 'count(*)') }} as average_quantity,
        {{ divide(whole_sum('reporting_amount'), 'count(*)', 'amount') }} as average_reporting_amount,
        {{ divide(whole_sum('issued_quantity') ~ ' * 365', 'sum(period_days)') }} as yearly_issued_quantity,
        {{ divide(whole_sum('issued_reporting_amount') ~ ' * 365', 'sum(period_days)', 'amount') }}
            as yearly_issued_reporting_amount
    from {{ ref('erp_medallion', 'fct_inventory_snapshots') }}
    where {{ days_between('snapshot_date', as_of_date()) }} < {{ number_or_null(switch('erp_turns_days')) }}
    group by
        source_system, tenant, current_site_key, site_id, current_item_key, item_id, quantity_unit, reporting_currency
)

select
    *,
    {{ divide('yearly_issued_quantity', 'average_quantity') }} as turns,
    {{ divide('on_hand_quantity * 365', 'yearly_issued_quantity') }} as days_on_hand
from totals
