{{ config(severity='warn', enabled=in_use()) }}

select * from {{ ref('erp_medallion', 'fault_counts') }}
