with

tenancy as ({{ erp_medallion.bronze_with_archive('agency', 'tenancy', 'tenancy_archive') }}),

converted as (
    select
        tenancy.source_system,
        {{ erp_medallion.convert_id('tenancy.code') }} as code,
        {{ erp_medallion.convert_id('tenancy.contact') }} as contact,
        {{ erp_medallion.convert_date('tenancy.starts') }} as starts,
        {{ erp_medallion.convert_date('tenancy.ends') }} as ends,
        {{ erp_medallion.convert_decimal('tenancy.rent', 'amount') }} as rent,
        {{ erp_medallion.lineage('tenancy') }}
    from tenancy
)

-- A tenancy in both tables has just ended, and only the archive's row says when.
{{ erp_medallion.without_twins('converted', ['code'], winner='tenancy_archive') }}
