{{ config(enabled=in_use('m3')) }}

with

cmndiv as ({{ m3_bronze('cmndiv') }}),

converted as (
    select
        cmndiv.source_system,
        {{ m3_company('cmndiv.cccono') }} as cccono,
        {{ m3_id('cmndiv.ccdivi', is_key=true) }} as ccdivi,

        {{ clean_text('cmndiv.ccconm') }} as ccconm,
        {{ currency_code('cmndiv.cclocd') }} as cclocd,
        {{ convert_integer('cmndiv.ccdmcu') }} as ccdmcu,
        {{ clean_text('cmndiv.cccscd') }} as cccscd,

        {{ lineage('cmndiv') }}
    from cmndiv
)

select
    converted.*,
    coalesce(cccscd_own.code_text, cccscd_codes.code_text) as cccscd_text
from converted
{{ m3_join_text('converted.cccscd', 'CSCD', division='converted.ccdivi') }}
