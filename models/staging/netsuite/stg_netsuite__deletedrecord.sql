{{ config(enabled=in_use('netsuite')) }}

with deletedrecord as ({{ bronze('netsuite', 'deletedrecord') }})

select
    deletedrecord.source_system,

    {{ netsuite_id('deletedrecord.recordid') }} as recordid,
    {{ clean_text('deletedrecord.recordtypeid') }} as recordtypeid,
    {{ clean_text('deletedrecord.type') }} as type,
    {{ clean_text('deletedrecord.name') }} as name,
    {{ clean_text('deletedrecord.scriptid') }} as scriptid,
    {{ netsuite_timestamp('deletedrecord.deleteddate') }} as deleteddate,
    {{ netsuite_id('deletedrecord.deletedby') }} as deletedby,
    {{ clean_text('deletedrecord.context') }} as context,

    {{ lineage('deletedrecord') }}
from deletedrecord
