{{ config(enabled=in_use('m3')) }}

with oinvoh as ({{ m3_bronze('oinvoh') }})

select
    oinvoh.source_system,
    {{ m3_company('oinvoh.uhcono') }} as uhcono,
    {{ m3_key('oinvoh.uhdivi') }} as uhdivi,
    {{ m3_key_number('oinvoh.uhyea4') }} as uhyea4,
    {{ m3_key('oinvoh.uhinpx') }} as uhinpx,
    {{ m3_key_number('oinvoh.uhivno') }} as uhivno,

    {{ convert_id('oinvoh.uhexin') }} as uhexin,
    {{ m3_date('oinvoh.uhidat') }} as uhidat,
    {{ currency_code('oinvoh.uhcucd') }} as uhcucd,

    {{ lineage('oinvoh') }}
from oinvoh
