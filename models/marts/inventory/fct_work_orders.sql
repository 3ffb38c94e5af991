{{ config(enabled=in_use()) }}
{{ incremental_table() }}

with fact as (select * from {{ ref('erp_medallion', 'int_work_orders') }})

select {{ declared_columns('fact', 'work_orders') }}
from fact
{{ join_declared('fact', 'work_orders') }}
