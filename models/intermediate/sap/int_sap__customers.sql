{{ config(enabled=in_use('sap')) }}

with kna1 as (select * from {{ ref('erp_medallion', 'stg_sap__kna1') }})

select
    kna1.source_system,
    kna1.mandt as tenant,
    kna1.kunnr as customer_id,
    {{ strip_zeros('kna1.kunnr') }} as customer_number,
    kna1.name1 as customer_name,
    kna1.ktokd as customer_group,
    kna1.land1 as country,
    kna1.regio as region,
    kna1.ort01 as city,
    not kna1.loevm as is_active,
    {{ trace('kna1') }}
from kna1
