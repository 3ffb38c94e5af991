{{ config(enabled=in_use('jde')) }}

with f0116 as ({{ bronze('jde', 'f0116') }})

select
    f0116.source_system,
    {{ jde_id('f0116.alan8', is_key=true) }} as alan8,
    {{ jde_date('f0116.aleftb') }} as aleftb,

    {{ clean_text('f0116.aladd1') }} as aladd1,
    {{ clean_text('f0116.alcty1') }} as alcty1,
    {{ jde_code('f0116.aladds') }} as aladds,
    {{ clean_text('f0116.aladdz') }} as aladdz,
    {{ jde_code('f0116.alctr') }} as alctr,

    {{ lineage('f0116') }}
from f0116
