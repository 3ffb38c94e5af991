{{ config(enabled=in_use('ewm')) }}

with mattxt as ({{ bronze('ewm', 'sapapo_mattxt') }})

select
    mattxt.source_system,
    {{ sap_client('mattxt.mandt') }} as mandt,
    {{ ewm_guid('mattxt.matid') }} as matid,
    {{ sap_language('mattxt.langu') }} as langu,

    {{ clean_text('mattxt.maktx') }} as maktx,

    {{ lineage('mattxt') }}
from mattxt
