{{ config(enabled=in_use('jde')) }}

with

f0015 as ({{ bronze('jde', 'f0015') }}),

f0010 as (select * from {{ ref('erp_medallion', 'stg_jde__f0010') }}),

converted as (
    select
        f0015.source_system,
        {{ currency_code('f0015.cxcrcd') }} as cxcrcd,
        coalesce({{ currency_code('f0015.cxcrdc') }}, '') as cxcrdc,
        {{ jde_id('f0015.cxan8', is_key=true) }} as cxan8,
        {{ key_text('f0015.cxrttyp') }} as cxrttyp,
        {{ jde_date('f0015.cxeft') }} as cxeft,

        {{ jde_quote('f0015.cxcrr') }} as cxcrr,
        {{ jde_quote('f0015.cxcrrd') }} as cxcrrd,
        upper({{ clean_text('f0015.cxcrcm') }}) as cxcrcm,
        {{ jde_code('f0015.cxclmeth') }} as cxclmeth,
        {{ currency_code('f0015.cxtrcr') }} as cxtrcr,

        {{ lineage('f0015') }}
    from f0015
)

select
    converted.*,
    {{ valid_until_next('converted', 'cxeft', ['cxcrcd', 'cxcrdc', 'cxan8', 'cxrttyp']) }} as valid_to,
    -- The pair's own method beats the system's, which company 00000 holds.
    {{ jde_rate('coalesce(converted.cxcrcm, f0010.cccryr)', 'converted.cxcrr', 'converted.cxcrrd') }} as cxcrr_rate
from converted
left join f0010 on {{ same_tenant('converted', 'f0010') }} and f0010.ccco = '00000'
