{{ config(enabled=in_use('m3')) }}

with

cidven as ({{ m3_bronze('cidven') }}),

converted as (
    select
        cidven.source_system,
        {{ m3_company('cidven.iicono') }} as iicono,
        {{ m3_id('cidven.iisuno', is_key=true) }} as iisuno,

        {{ currency_code('cidven.iicucd') }} as iicucd,
        {{ m3_id('cidven.iitepy') }} as iitepy,
        {{ m3_id('cidven.iisucl') }} as iisucl,
        {{ convert_integer('cidven.iidtdy') }} as iidtdy,

        {{ lineage('cidven') }}
    from cidven
)

select
    converted.*,
    iitepy_codes.code_text as iitepy_text,
    iisucl_codes.code_text as iisucl_text
from converted
{{ m3_join_text('converted.iitepy', 'TEPY') }}
{{ m3_join_text('converted.iisucl', 'SUCL') }}
