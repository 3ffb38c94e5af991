{{ config(enabled=in_use('d365')) }}

with

exchangerate as ({{ bronze('d365', 'exchangerate') }}),

pairs as (select * from {{ ref('erp_medallion', 'stg_d365__exchangeratecurrencypair') }}),

converted as (
    select
        exchangerate.source_system,
        {{ d365_recid('exchangerate.exchangeratecurrencypair') }} as exchangeratecurrencypair,
        {{ d365_date('exchangerate.validfrom') }} as validfrom,

        {{ d365_date('exchangerate.validto') }} as validto,
        {{ d365_number('exchangerate.exchangerate', 'rate') }} as exchangerate,

        {{ lineage('exchangerate') }}
    from exchangerate
)

select
    converted.*,
    {{ d365_rate('converted.exchangerate') }} as exchangerate_rate,
    pairs.exchangeratetype,
    pairs.exchangeratetype_text,
    pairs.fromcurrencycode,
    pairs.tocurrencycode
from converted
left join pairs on {{ same_tenant('converted', 'pairs') }} and converted.exchangeratecurrencypair = pairs.recid
