{{ config(enabled=in_use('fusion')) }}

with

suppliers as ({{ bronze('fusion', 'poz_suppliers') }}),

converted as (
    select
        suppliers.source_system,
        {{ oracle_id('suppliers.vendor_id') }} as vendor_id,

        {{ convert_id('suppliers.segment1') }} as segment1,
        {{ oracle_id('suppliers.party_id') }} as party_id,
        {{ clean_text('suppliers.vendor_type_lookup_code') }} as vendor_type_lookup_code,
        {{ oracle_date('suppliers.end_date_active') }} as end_date_active,
        {{ oracle_timestamp('suppliers.last_update_date') }} as last_update_date,

        {{ lineage('suppliers') }}
    from suppliers
)

select
    converted.*,
    vendor_type_lookup_code_codes.code_text as vendor_type_lookup_code_text
from converted
{{ fusion_join_lookup('converted.vendor_type_lookup_code', 'POZ_VENDOR_TYPE') }}
