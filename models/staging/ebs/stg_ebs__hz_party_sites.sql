{{ config(enabled=in_use('ebs')) }}

with hps as ({{ bronze('ebs', 'hz_party_sites') }})

select
    hps.source_system,
    {{ oracle_id('hps.party_site_id') }} as party_site_id,

    {{ oracle_id('hps.party_id') }} as party_id,
    {{ oracle_id('hps.location_id') }} as location_id,
    {{ oracle_timestamp('hps.creation_date') }} as creation_date,
    {{ oracle_timestamp('hps.last_update_date') }} as last_update_date,

    {{ lineage('hps') }}
from hps
