{{ config(enabled=in_use('netsuite')) }}

with accountingbook as ({{ bronze('netsuite', 'accountingbook') }})

select
    accountingbook.source_system,
    {{ netsuite_id('accountingbook.id') }} as id,

    {{ netsuite_flag('accountingbook.isprimary') }} as isprimary,
    {{ netsuite_id('accountingbook.basebook') }} as basebook,

    {{ lineage('accountingbook') }}
from accountingbook
