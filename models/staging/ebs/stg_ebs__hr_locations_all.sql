{{ config(enabled=in_use('ebs')) }}

with hla as ({{ bronze('ebs', 'hr_locations_all') }})

select
    hla.source_system,
    {{ oracle_id('hla.location_id') }} as location_id,

    {{ clean_text('hla.town_or_city') }} as town_or_city,
    {{ clean_text('hla.country') }} as country,
    {{ oracle_timestamp('hla.creation_date') }} as creation_date,
    {{ oracle_timestamp('hla.last_update_date') }} as last_update_date,

    {{ lineage('hla') }}
from hla
