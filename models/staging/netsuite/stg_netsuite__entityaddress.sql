{{ config(enabled=in_use('netsuite')) }}

with entityaddress as ({{ bronze('netsuite', 'entityaddress') }})

select
    entityaddress.source_system,
    {{ netsuite_id('entityaddress.nkey') }} as nkey,

    {{ clean_text('entityaddress.city') }} as city,
    {{ clean_text('entityaddress.state') }} as state,
    {{ clean_text('entityaddress.country') }} as country,

    {{ lineage('entityaddress') }}
from entityaddress
