{{ config(enabled=in_use()) }}
{{ incremental_table() }}

with fact as (select * from {{ ref('erp_medallion', 'int_receipts') }})

select {{ declared_columns('fact', 'receipts') }}
from fact
{{ join_declared('fact', 'receipts') }}
