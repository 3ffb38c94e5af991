{{ config(enabled=in_use('ewm')) }}

with t006a as ({{ bronze('ewm', 't006a') }})

select
    t006a.source_system,
    {{ sap_client('t006a.mandt') }} as mandt,
    {{ sap_language('t006a.spras') }} as spras,
    {{ key_text('t006a.msehi') }} as msehi,

    {{ clean_text('t006a.mseh3') }} as mseh3,

    {{ lineage('t006a') }}
from t006a
