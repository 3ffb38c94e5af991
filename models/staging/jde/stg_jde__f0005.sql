{{ config(enabled=in_use('jde')) }}

with f0005 as ({{ bronze('jde', 'f0005') }})

select
    f0005.source_system,
    {{ jde_code('f0005.drsy', 2, is_key=true) }} as drsy,
    {{ key_text('f0005.drrt') }} as drrt,
    {{ key_text('f0005.drky') }} as drky,

    {{ clean_text('f0005.drdl01') }} as drdl01,
    {{ clean_text('f0005.drdl02') }} as drdl02,
    {{ clean_text('f0005.drsphd') }} as drsphd,
    {{ clean_text('f0005.drhrdc') }} as drhrdc,

    {{ lineage('f0005') }}
from f0005
