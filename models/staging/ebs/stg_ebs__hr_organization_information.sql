{{ config(enabled=in_use('ebs')) }}

with

hoi as ({{ bronze('ebs', 'hr_organization_information') }}),

converted as (
    select
        hoi.source_system,
        {{ oracle_id('hoi.org_information_id') }} as org_information_id,

        {{ oracle_id('hoi.organization_id') }} as organization_id,
        {{ clean_text('hoi.org_information_context') }} as org_information_context,
        {{ clean_text('hoi.org_information1') }} as org_information1,
        {{ clean_text('hoi.org_information2') }} as org_information2,
        {{ clean_text('hoi.org_information3') }} as org_information3,
        {{ oracle_timestamp('hoi.creation_date') }} as creation_date,
        {{ oracle_timestamp('hoi.last_update_date') }} as last_update_date,

        {{ lineage('hoi') }}
    from hoi
)

select
    converted.*,
    -- The same text columns mean something else in each context.
    case converted.org_information_context
        when 'Accounting Information' then {{ oracle_id('converted.org_information1') }}
        when 'Operating Unit Information' then {{ oracle_id('converted.org_information3') }}
    end as ledger_id,
    case converted.org_information_context
        when 'Accounting Information' then {{ oracle_id('converted.org_information3') }}
        when 'Operating Unit Information' then converted.organization_id
    end as operating_unit_id
from converted
