{{ config(enabled=in_use('ebs')) }}

with hl as ({{ bronze('ebs', 'hz_locations') }})

select
    hl.source_system,
    {{ oracle_id('hl.location_id') }} as location_id,

    {{ clean_text('hl.city') }} as city,
    {{ clean_text('hl.state') }} as state,
    {{ clean_text('hl.province') }} as province,
    {{ clean_text('hl.country') }} as country,
    {{ oracle_timestamp('hl.creation_date') }} as creation_date,
    {{ oracle_timestamp('hl.last_update_date') }} as last_update_date,

    {{ lineage('hl') }}
from hl
