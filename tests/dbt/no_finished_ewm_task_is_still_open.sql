{{ config(severity='warn', enabled=in_use('ewm')) }}

select * from {{ ref('erp_medallion', 'int_ewm__lingering_tasks') }}
