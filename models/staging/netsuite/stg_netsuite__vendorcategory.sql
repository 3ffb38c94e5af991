{{ config(enabled=in_use('netsuite')) }}

with vendorcategory as ({{ bronze('netsuite', 'vendorcategory') }})

select
    vendorcategory.source_system,
    {{ netsuite_id('vendorcategory.id') }} as id,

    {{ clean_text('vendorcategory.name') }} as name,

    {{ lineage('vendorcategory') }}
from vendorcategory
