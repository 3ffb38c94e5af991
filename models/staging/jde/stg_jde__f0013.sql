{{ config(enabled=in_use('jde')) }}

with f0013 as ({{ bronze('jde', 'f0013') }})

select
    f0013.source_system,
    {{ currency_code('f0013.cvcrcd') }} as cvcrcd,

    {{ clean_text('f0013.cvdl01') }} as cvdl01,
    {{ convert_integer('f0013.cvcdec') }} as cvcdec,

    {{ lineage('f0013') }}
from f0013
