{{ config(enabled=in_use()) }}
{{ incremental_table() }}

with fact as (select * from {{ ref('erp_medallion', 'int_shipments') }})

select {{ declared_columns('fact', 'shipments') }}
from fact
{{ join_declared('fact', 'shipments') }}
