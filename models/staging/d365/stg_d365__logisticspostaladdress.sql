{{ config(enabled=in_use('d365')) }}

with logisticspostaladdress as ({{ bronze('d365', 'logisticspostaladdress') }})

select
    logisticspostaladdress.source_system,
    {{ d365_recid('logisticspostaladdress.recid') }} as recid,

    {{ d365_recid('logisticspostaladdress.location') }} as location,
    {{ d365_timestamp('logisticspostaladdress.validfrom') }} as validfrom,
    {{ d365_timestamp('logisticspostaladdress.validto') }} as validto,
    {{ d365_id('logisticspostaladdress.countryregionid') }} as countryregionid,
    {{ d365_id('logisticspostaladdress.state') }} as state,
    {{ clean_text('logisticspostaladdress.city') }} as city,

    {{ lineage('logisticspostaladdress') }}
from logisticspostaladdress
