{{ config(enabled=in_use('jde')) }}

with f9210 as ({{ bronze('jde', 'f9210') }})

select
    f9210.source_system,
    upper({{ clean_text('f9210.frdtai') }}) as frdtai,

    {{ convert_integer('f9210.frcdec') }} as frcdec,
    {{ convert_integer('f9210.frdtad') }} as frdtad,
    {{ clean_text('f9210.frclas') }} as frclas,
    {{ jde_code('f9210.froer1', 2) }} as froer1,
    {{ clean_text('f9210.froer2') }} as froer2,

    {{ lineage('f9210') }}
from f9210
