{{ config(enabled=in_use('m3')) }}

with

fgrecl as ({{ m3_bronze('fgrecl') }}),

mitmas as (select * from {{ ref('erp_medallion', 'stg_m3__mitmas') }}),

converted as (
    select
        fgrecl.source_system,
        {{ m3_company('fgrecl.f2cono') }} as f2cono,
        {{ m3_key('fgrecl.f2divi') }} as f2divi,
        {{ m3_key('fgrecl.f2puno') }} as f2puno,
        {{ m3_key_number('fgrecl.f2pnli') }} as f2pnli,
        {{ m3_key_number('fgrecl.f2pnls') }} as f2pnls,
        {{ m3_key_number('fgrecl.f2repn') }} as f2repn,
        {{ m3_key_number('fgrecl.f2relp') }} as f2relp,

        {{ m3_date('fgrecl.f2trdt') }} as f2trdt,
        {{ convert_id('fgrecl.f2itno') }} as f2itno,
        {{ m3_number('fgrecl.f2rpqt') }} as f2rpqt,
        {{ m3_number('fgrecl.f2rpqa') }} as f2rpqa,
        {{ m3_number('fgrecl.f2ivqt') }} as f2ivqt,

        {{ lineage('fgrecl') }}
    from fgrecl
)

select
    converted.*,
    mitmas.mmunms
from converted
left join mitmas on {{ m3_same_company('converted.f2cono', 'mitmas.mmcono') }} and converted.f2itno = mitmas.mmitno
