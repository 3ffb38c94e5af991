{{ config(enabled=in_use('d365')) }}

with exchangeratetype as ({{ bronze('d365', 'exchangeratetype') }})

select
    exchangeratetype.source_system,
    {{ d365_id('exchangeratetype.name') }} as name,

    {{ d365_recid('exchangeratetype.recid') }} as recid,

    {{ lineage('exchangeratetype') }}
from exchangeratetype
