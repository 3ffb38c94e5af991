{{ config(enabled=in_use('netsuite')) }}

with

relationship as ({{ bronze('netsuite', 'vendorsubsidiaryrelationship') }}),

converted as (
    select
        relationship.source_system,
        {{ netsuite_id('relationship.id') }} as id,

        {{ netsuite_id('relationship.entity') }} as entity,
        {{ netsuite_id('relationship.subsidiary') }} as subsidiary,

        {{ lineage('relationship') }}
    from relationship
)

select
    converted.*,
    subsidiary_names.code_text as subsidiary_text
from converted
{{ netsuite_join_text('converted.subsidiary', 'subsidiary', 'name') }}
