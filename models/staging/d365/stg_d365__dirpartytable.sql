{{ config(enabled=in_use('d365')) }}

with dirpartytable as ({{ bronze('d365', 'dirpartytable') }})

select
    dirpartytable.source_system,
    {{ d365_id('dirpartytable.partynumber') }} as partynumber,

    {{ d365_recid('dirpartytable.recid') }} as recid,
    {{ clean_text('dirpartytable.name') }} as name,
    {{ d365_recid('dirpartytable.primaryaddresslocation') }} as primaryaddresslocation,

    {{ lineage('dirpartytable') }}
from dirpartytable
