{{ config(enabled=in_use('m3')) }}

with

mitloc as ({{ m3_bronze('mitloc') }}),

mitmas as (select * from {{ ref('erp_medallion', 'stg_m3__mitmas') }}),

converted as (
    select
        mitloc.source_system,
        {{ m3_company('mitloc.mlcono') }} as mlcono,
        {{ m3_key('mitloc.mlwhlo') }} as mlwhlo,
        {{ m3_key('mitloc.mlitno') }} as mlitno,
        {{ m3_key('mitloc.mlwhsl') }} as mlwhsl,
        {{ m3_key('mitloc.mlbano') }} as mlbano,
        {{ m3_key('mitloc.mlcamu') }} as mlcamu,
        {{ m3_key_number('mitloc.mlrepn') }} as mlrepn,

        {{ m3_number('mitloc.mlstqt') }} as mlstqt,
        {{ m3_number('mitloc.mlalqt') }} as mlalqt,
        {{ convert_id('mitloc.mlstas') }} as mlstas,

        {{ lineage('mitloc') }}
    from mitloc
)

select
    converted.*,
    mitmas.mmunms,
    mlstas_codes.code_text as mlstas_text
from converted
left join mitmas on {{ m3_same_company('converted.mlcono', 'mitmas.mmcono') }} and converted.mlitno = mitmas.mmitno
{{ join_fixed_text('m3', 'converted.mlstas', 'stock_status') }}
