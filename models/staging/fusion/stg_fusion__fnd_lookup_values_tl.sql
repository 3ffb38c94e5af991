{{ config(enabled=in_use('fusion')) }}

with lookups as ({{ bronze('fusion', 'fnd_lookup_values_tl') }})

select
    lookups.source_system,
    {{ key_text('lookups.lookup_type') }} as lookup_type,
    {{ key_text('lookups.lookup_code') }} as lookup_code,
    {{ oracle_id('lookups.view_application_id') }} as view_application_id,
    {{ oracle_id('lookups.set_id') }} as set_id,
    {{ oracle_language('lookups.language') }} as language,

    {{ clean_text('lookups.meaning') }} as meaning,
    {{ oracle_timestamp('lookups.last_update_date') }} as last_update_date,

    {{ lineage('lookups') }}
from lookups
