with journal as ({{ erp_medallion.bronze('agency', 'journal') }})

select
    journal.source_system,
    {{ erp_medallion.convert_id('journal.tenancy') }} as tenancy,
    {{ erp_medallion.convert_date('journal.posted') }} as posted,
    {{ erp_medallion.convert_decimal('journal.amount', 'amount') }} as amount,
    {{ erp_medallion.clean_text('journal.bank_reference') }} as bank_reference,
    {{ erp_medallion.lineage('journal') }}
from journal
