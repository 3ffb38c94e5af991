{{ config(enabled=in_use('jde')) }}

with

f0101 as ({{ bronze('jde', 'f0101') }}),

converted as (
    select
        f0101.source_system,
        {{ jde_id('f0101.aban8', is_key=true) }} as aban8,

        {{ clean_text('f0101.abalph') }} as abalph,
        {{ jde_code('f0101.abat1') }} as abat1,
        {{ jde_code('f0101.abac01') }} as abac01,
        {{ clean_text('f0101.abtax') }} as abtax,
        {{ jde_date('f0101.abeftb') }} as abeftb,

        {{ lineage('f0101') }}
    from f0101
)

select
    converted.*,
    abat1_codes.code_text as abat1_text,
    abac01_codes.code_text as abac01_text
from converted
{{ jde_join_udc('converted.abat1', '01/ST') }}
{{ jde_join_udc('converted.abac01', '01/01') }}
