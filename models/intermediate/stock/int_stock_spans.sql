{{ config(enabled=in_use()) }}

with

balances as (
    select
        source_system,
        max(observed_at) as balance_changed_at
    from {{ ref('erp_medallion', 'int_inventory_balances') }}
    group by source_system
),

-- A mistyped year must not stretch the history of every item by centuries.
movements as (
    select
        source_system,
        min(movement_date) as first_movement_date,
        max(movement_date) as last_movement_date
    from {{ ref('erp_medallion', 'int_inventory_movements') }}
    where movement_date >= date '1980-01-01' and not is_special_stock
    group by source_system
)

select
    coalesce(balances.source_system, movements.source_system) as source_system,
    case
        when balances.source_system is null then 'no balances'
        when movements.source_system is null then 'observed'
        else 'rolled back'
    end as method,
    movements.first_movement_date,
    movements.last_movement_date,
    balances.balance_changed_at
from balances
full join movements on balances.source_system = movements.source_system
