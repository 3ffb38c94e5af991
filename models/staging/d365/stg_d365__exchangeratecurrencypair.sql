{{ config(enabled=in_use('d365')) }}

with

exchangeratecurrencypair as ({{ bronze('d365', 'exchangeratecurrencypair') }}),

converted as (
    select
        exchangeratecurrencypair.source_system,
        {{ d365_recid('exchangeratecurrencypair.exchangeratetype') }} as exchangeratetype,
        {{ currency_code('exchangeratecurrencypair.fromcurrencycode') }} as fromcurrencycode,
        {{ currency_code('exchangeratecurrencypair.tocurrencycode') }} as tocurrencycode,

        {{ d365_recid('exchangeratecurrencypair.recid') }} as recid,
        {{ convert_integer('exchangeratecurrencypair.exchangeratedisplayfactor') }} as exchangeratedisplayfactor,

        {{ lineage('exchangeratecurrencypair') }}
    from exchangeratecurrencypair
)

select
    converted.*,
    rate_types.code_text as exchangeratetype_text,
    {{ d365_enum_text('exchangeratedisplayfactor') }} as exchangeratedisplayfactor_text
from converted
{{ join_code_text('rate_types', ref('erp_medallion', 'stg_d365__exchangeratetype'), 'name', match={
    'source_system': 'converted.source_system',
    'recid': 'converted.exchangeratetype',
}) }}
{{ d365_join_enum('exchangeratecurrencypair', 'converted.exchangeratedisplayfactor') }}
