{{ config(enabled=in_use('ebs')) }}

with

assa as ({{ bronze('ebs', 'ap_supplier_sites_all') }}),

converted as (
    select
        assa.source_system,
        {{ oracle_id('assa.vendor_site_id') }} as vendor_site_id,

        {{ oracle_id('assa.vendor_id') }} as vendor_id,
        {{ oracle_id('assa.org_id') }} as org_id,
        {{ oracle_flag('assa.purchasing_site_flag') }} as purchasing_site_flag,
        {{ oracle_date('assa.inactive_date') }} as inactive_date,
        {{ clean_text('assa.city') }} as city,
        {{ clean_text('assa.state') }} as state,
        {{ clean_text('assa.province') }} as province,
        {{ clean_text('assa.country') }} as country,
        {{ oracle_timestamp('assa.creation_date') }} as creation_date,
        {{ oracle_timestamp('assa.last_update_date') }} as last_update_date,

        {{ lineage('assa') }}
    from assa
)

select
    converted.*,
    converted.org_id as operating_unit_id
from converted
