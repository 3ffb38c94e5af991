{{ config(enabled=in_use('ebs')) }}

with haou as ({{ bronze('ebs', 'hr_all_organization_units') }})

select
    haou.source_system,
    {{ oracle_id('haou.organization_id') }} as organization_id,

    {{ clean_text('haou.name') }} as name,
    {{ oracle_id('haou.location_id') }} as location_id,
    {{ oracle_date('haou.date_to') }} as date_to,
    {{ oracle_timestamp('haou.creation_date') }} as creation_date,
    {{ oracle_timestamp('haou.last_update_date') }} as last_update_date,

    {{ lineage('haou') }}
from haou
