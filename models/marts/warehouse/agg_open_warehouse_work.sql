{{ config(enabled=in_use(), materialized='view') }}

select
    source_system,
    tenant,
    warehouse_number,
    current_site_key,
    task_category,
    created_date,
    cast({{ days_between('created_date', as_of_date()) }} as bigint) as age_days,
    count(*) as item_count
from {{ ref('erp_medallion', 'fct_warehouse_tasks') }}
where status = 'open' and is_physical
group by source_system, tenant, warehouse_number, current_site_key, task_category, created_date
