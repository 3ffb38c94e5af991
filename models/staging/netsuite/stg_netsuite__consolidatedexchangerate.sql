{{ config(enabled=in_use('netsuite')) }}

with

rates as ({{ bronze('netsuite', 'consolidatedexchangerate') }}),

converted as (
    select
        rates.source_system,
        {{ netsuite_id('rates.id') }} as id,

        {{ netsuite_id('rates.postingperiod') }} as postingperiod,
        {{ netsuite_id('rates.fromsubsidiary') }} as fromsubsidiary,
        {{ netsuite_id('rates.tosubsidiary') }} as tosubsidiary,
        {{ netsuite_id('rates.accountingbook') }} as accountingbook,
        {{ netsuite_number('rates.averagerate', 'rate') }} as averagerate,
        {{ netsuite_number('rates.currentrate', 'rate') }} as currentrate,
        {{ netsuite_number('rates.historicalrate', 'rate') }} as historicalrate,

        {{ lineage('rates') }}
    from rates
)

select
    converted.*,
    fromsubsidiary_names.code_text as fromsubsidiary_text,
    tosubsidiary_names.code_text as tosubsidiary_text
from converted
{{ netsuite_join_text('converted.fromsubsidiary', 'subsidiary', 'name') }}
{{ netsuite_join_text('converted.tosubsidiary', 'subsidiary', 'name') }}
