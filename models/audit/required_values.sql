{{ config(enabled=in_use('commerce')) }}

select
    source_system,
    table_name,
    record_key,
    column_name,
    raw_value,
    source_file
from {{ ref('erp_medallion', 'int_faults') }}
where kind = 'required_value'
