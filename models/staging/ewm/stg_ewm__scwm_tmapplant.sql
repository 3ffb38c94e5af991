{{ config(enabled=in_use('ewm')) }}

with tmapplant as ({{ bronze('ewm', 'scwm_tmapplant') }})

select
    tmapplant.source_system,
    {{ sap_client('tmapplant.mandt') }} as mandt,
    coalesce({{ convert_id('tmapplant.plant') }}, '') as plant,
    {{ key_text('tmapplant.logsys') }} as logsys,

    {{ sap_alpha('tmapplant.entitled') }} as entitled,

    {{ lineage('tmapplant') }}
from tmapplant
