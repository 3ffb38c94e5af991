{{ config(enabled=in_use('jde')) }}

with

f0006 as ({{ bronze('jde', 'f0006') }}),

converted as (
    select
        f0006.source_system,
        {{ jde_code('f0006.mcmcu', is_key=true) }} as mcmcu,

        {{ clean_text('f0006.mcdl01') }} as mcdl01,
        {{ jde_company('f0006.mcco') }} as mcco,
        {{ jde_code('f0006.mcstyl') }} as mcstyl,
        {{ jde_id('f0006.mcan8') }} as mcan8,

        {{ lineage('f0006') }}
    from f0006
)

select
    converted.*,
    mcstyl_codes.code_text as mcstyl_text
from converted
{{ jde_join_udc('converted.mcstyl', '00/MC') }}
