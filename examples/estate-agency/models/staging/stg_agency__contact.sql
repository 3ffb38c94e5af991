with

both_tables as ({{ erp_medallion.bronze_with_archive('agency', 'contact', 'contact_archive') }}),

contact as (
    {{ erp_medallion.packed_fields(
        'both_tables',
        erp_medallion.numbered_columns('extra', 9),
        {'has_pets': 'PETS', 'budget': 'BUDGET', 'moves_on': 'MOVES'}
    ) }}
),

converted as (
    select
        contact.source_system,
        {{ erp_medallion.convert_id('contact.code') }} as code,
        {{ erp_medallion.clean_text('contact.name') }} as name,
        {{ erp_medallion.clean_text('contact.town') }} as town,
        {{ erp_medallion.convert_date('contact.registered') }} as registered,

        {{ erp_medallion.convert_boolean('contact.has_pets', ['Y'], ['N']) }} as has_pets,
        {{ erp_medallion.convert_decimal('contact.budget', 'amount') }} as budget,
        {{ erp_medallion.convert_date('contact.moves_on') }} as moves_on,

        {{ erp_medallion.lineage('contact') }}
    from contact
)

-- A contact in both tables has come back, so the live row is the newer.
{{ erp_medallion.without_twins('converted', ['code'], winner='contact') }}
