{{ config(enabled=in_use('ewm')) }}

with t300t as ({{ bronze('ewm', 'scwm_t300t') }})

select
    t300t.source_system,
    {{ sap_client('t300t.mandt') }} as mandt,
    {{ sap_language('t300t.spras') }} as spras,
    coalesce({{ convert_id('t300t.lgnum') }}, '') as lgnum,

    {{ clean_text('t300t.lnumt') }} as lnumt,

    {{ lineage('t300t') }}
from t300t
