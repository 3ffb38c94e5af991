{{ config(enabled=in_use('sap')) }}

with tcurx as ({{ bronze('sap', 'tcurx') }})

select
    tcurx.source_system,
    {{ currency_code('tcurx.currkey') }} as currkey,

    {{ convert_integer('tcurx.currdec') }} as currdec,

    {{ lineage('tcurx') }}
from tcurx
