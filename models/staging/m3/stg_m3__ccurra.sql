{{ config(enabled=in_use('m3')) }}

with

ccurra as ({{ m3_bronze('ccurra') }}),

cmndiv as (select * from {{ ref('erp_medallion', 'stg_m3__cmndiv') }}),

converted as (
    select
        ccurra.source_system,
        {{ m3_company('ccurra.cucono') }} as cucono,
        {{ m3_id('ccurra.cudivi', is_key=true) }} as cudivi,
        upper({{ key_text('ccurra.cucucd') }}) as cucucd,
        {{ m3_reference('ccurra.cucrtp', is_key=true) }} as cucrtp,
        {{ m3_date('ccurra.cucutd') }} as cucutd,
        {{ m3_id('ccurra.cugloc', is_key=true) }} as cugloc,

        {{ m3_number('ccurra.cuarat', 'price') }} as cuarat,
        {{ currency_code('ccurra.culocd') }} as culocd,
        {{ convert_integer('ccurra.cudmcu') }} as cudmcu,
        {{ convert_integer('ccurra.curafa') }} as curafa,
        {{ m3_rate_scale('ccurra.curafa') }} as curafa_scale,

        {{ lineage('ccurra') }}
    from ccurra
),

-- A rate that does not name its local currency or its method has its division's.
completed as (
    select
        converted.*,
        coalesce(converted.culocd, cmndiv.cclocd) as local_currency,
        coalesce(nullif(converted.cudmcu, 0), cmndiv.ccdmcu) as method
    from converted
    left join cmndiv on {{ m3_same_company('converted.cucono', 'cmndiv.cccono') }} and converted.cudivi = cmndiv.ccdivi
)

select
    completed.*,
    {{ valid_until_next('completed', 'cucutd', ['cucono', 'cudivi', 'cucucd', 'cucrtp', 'cugloc']) }} as valid_to,
    {{ m3_rate('completed.cuarat * completed.curafa_scale', 'completed.method') }} as cuarat_rate,
    curafa_codes.code_text as curafa_text
from completed
{{ join_fixed_text('m3', 'completed.curafa', 'rate_factor') }}
