{{ config(enabled=in_use('commerce')) }}

select
    source_system,
    source_record_key,
    customer_id,
    {{ commerce_text(json_field('custom_fields', 'region')) }} as own_region,
    {{ commerce_state('coalesce(mailing_address, billing_address)') }} as state
from {{ ref('erp_medallion', 'stg_commerce__customers') }}
