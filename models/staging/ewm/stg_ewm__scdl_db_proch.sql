{{ config(enabled=in_use('ewm')) }}
{{ incremental_table() }}

with proch as (
    {{ bronze('ewm', 'scdl_db_proch_i') }}
    union all
    {{ bronze('ewm', 'scdl_db_proch_o') }}
)

select
    proch.source_system,
    {{ sap_client('proch.mandt') }} as mandt,
    {{ ewm_guid('proch.docid') }} as docid,

    {{ sap_alpha('proch.docno', 35) }} as docno,

    {{ lineage('proch') }}
from proch
