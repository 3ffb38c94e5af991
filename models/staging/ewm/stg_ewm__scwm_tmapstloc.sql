{{ config(enabled=in_use('ewm')) }}

with tmapstloc as ({{ bronze('ewm', 'scwm_tmapstloc') }})

select
    tmapstloc.source_system,
    {{ sap_client('tmapstloc.mandt') }} as mandt,
    coalesce({{ convert_id('tmapstloc.plant') }}, '') as plant,
    coalesce({{ convert_id('tmapstloc.stge_loc') }}, '') as stge_loc,
    {{ key_text('tmapstloc.logsys') }} as logsys,

    {{ convert_id('tmapstloc.lgnum') }} as lgnum,
    {{ convert_id('tmapstloc.avlgrp') }} as avlgrp,

    {{ lineage('tmapstloc') }}
from tmapstloc
