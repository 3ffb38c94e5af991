{{ config(enabled=in_use('netsuite')) }}

with transactionstatus as ({{ bronze('netsuite', 'transactionstatus') }})

select
    transactionstatus.source_system,
    {{ key_text('transactionstatus.trantype') }} as trantype,
    {{ key_text('transactionstatus.id') }} as id,
    {{ netsuite_id('transactionstatus.trancustomtype', is_key=true) }} as trancustomtype,

    {{ clean_text('transactionstatus.fullname') }} as fullname,
    {{ clean_text('transactionstatus.name') }} as name,

    {{ lineage('transactionstatus') }}
from transactionstatus
