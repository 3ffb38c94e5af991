{{ config(enabled=in_use('netsuite')) }}

with link as ({{ bronze('netsuite', 'nexttransactionlinelink') }})

select
    link.source_system,
    {{ netsuite_id('link.previousdoc', is_key=true) }} as previousdoc,
    {{ netsuite_id('link.previousline', is_key=true) }} as previousline,
    {{ netsuite_id('link.nextdoc', is_key=true) }} as nextdoc,
    {{ netsuite_id('link.nextline', is_key=true) }} as nextline,
    {{ key_text('link.linktype') }} as linktype,

    {{ clean_text('link.previoustype') }} as previoustype,
    {{ clean_text('link.nexttype') }} as nexttype,

    {{ lineage('link') }}
from link
