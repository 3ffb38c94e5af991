{{ config(enabled=in_use('netsuite')) }}

with customercategory as ({{ bronze('netsuite', 'customercategory') }})

select
    customercategory.source_system,
    {{ netsuite_id('customercategory.id') }} as id,

    {{ clean_text('customercategory.name') }} as name,

    {{ lineage('customercategory') }}
from customercategory
