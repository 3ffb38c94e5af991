{{ config(enabled=in_use('jde')) }}

with f03012 as ({{ bronze('jde', 'f03012') }})

select
    f03012.source_system,
    {{ jde_id('f03012.aian8', is_key=true) }} as aian8,
    {{ jde_company('f03012.aico', is_key=true) }} as aico,

    {{ currency_code('f03012.aicrcd') }} as aicrcd,
    {{ jde_code('f03012.aitrar') }} as aitrar,
    {{ jde_flag('f03012.aicusts') }} as aicusts,

    {{ lineage('f03012') }}
from f03012
