{{ config(enabled=in_use('jde')) }}

-- Closed orders move to F42019. A header that is in both tables is read from history.

with

headers as (
    {{ bronze('jde', 'f4201') }}
    union all
    {{ bronze('jde', 'f42019') }}
),

moved as (
    select distinct
        history.source_system,
        {{ jde_id('history.shdoco', is_key=true) }} as shdoco,
        {{ jde_code('history.shdcto', is_key=true) }} as shdcto,
        {{ jde_company('history.shkcoo', is_key=true) }} as shkcoo
    from ({{ bronze('jde', 'f42019') }}) as history
),

converted as (
    select
        headers.source_system,
        {{ jde_id('headers.shdoco', is_key=true) }} as shdoco,
        {{ jde_code('headers.shdcto', is_key=true) }} as shdcto,
        {{ jde_company('headers.shkcoo', is_key=true) }} as shkcoo,

        {{ jde_id('headers.shan8') }} as shan8,
        {{ jde_id('headers.shshan') }} as shshan,
        {{ jde_date('headers.shtrdj') }} as shtrdj,
        {{ jde_code('headers.shhold') }} as shhold,
        upper({{ clean_text('headers.shcrrm') }}) as shcrrm,

        {{ lineage('headers') }}
    from headers
)

select
    converted.*,
    shdcto_codes.code_text as shdcto_text,
    shhold_codes.code_text as shhold_text
from converted
{{ jde_join_udc('converted.shdcto', '00/DT') }}
{{ jde_join_udc('converted.shhold', '42/HC') }}
left join moved on {{ jde_same_order('converted', 'sh', 'moved', 'sh') }}
-- leaves out: in both the live and the history table
where (converted.source_table = 'f42019' or moved.shdoco is null)
