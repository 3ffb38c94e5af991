{{ config(enabled=in_use()) }}
{{ incremental_table() }}

with fact as (select * from {{ ref('erp_medallion', 'int_inventory_movements') }})

select {{ declared_columns('fact', 'inventory_movements') }}
from fact
{{ join_declared('fact', 'inventory_movements') }}
