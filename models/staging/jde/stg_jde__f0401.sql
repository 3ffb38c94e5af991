{{ config(enabled=in_use('jde')) }}

with f0401 as ({{ bronze('jde', 'f0401') }})

select
    f0401.source_system,
    {{ jde_id('f0401.a6an8', is_key=true) }} as a6an8,

    {{ currency_code('f0401.a6crrp') }} as a6crrp,
    {{ jde_code('f0401.a6trap') }} as a6trap,
    {{ jde_code('f0401.a6hdpy') }} as a6hdpy,

    {{ lineage('f0401') }}
from f0401
