{{ config(enabled=in_use('ebs')) }}

with

flv as ({{ bronze('ebs', 'fnd_lookup_values') }}),

converted as (
    select
        flv.source_system,
        {{ key_text('flv.lookup_type') }} as lookup_type,
        {{ key_text('flv.lookup_code') }} as lookup_code,
        {{ oracle_language('flv.language') }} as language,
        {{ oracle_id('flv.view_application_id') }} as view_application_id,
        {{ oracle_id('flv.security_group_id') }} as security_group_id,

        {{ clean_text('flv.zd_edition_name') }} as zd_edition_name,
        {{ clean_text('flv.meaning') }} as meaning,
        {{ oracle_flag('flv.enabled_flag') }} as enabled_flag,
        {{ oracle_timestamp('flv.creation_date') }} as creation_date,
        {{ oracle_timestamp('flv.last_update_date') }} as last_update_date,

        {{ lineage('flv') }}
    from flv
)

select converted.*
from converted
{{ ebs_join_running_edition(
    'converted', ['lookup_type', 'lookup_code', 'language', 'view_application_id', 'security_group_id']
) }}
