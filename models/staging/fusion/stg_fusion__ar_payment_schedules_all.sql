{{ config(enabled=in_use('fusion')) }}
{{ incremental_silver() }}

with instalments as ({{ bronze('fusion', 'ar_payment_schedules_all') }})

select
    instalments.source_system,
    {{ oracle_id('instalments.payment_schedule_id') }} as payment_schedule_id,

    {{ oracle_id('instalments.customer_trx_id') }} as customer_trx_id,
    {{ oracle_number('instalments.amount_line_items_original', 'amount') }} as amount_line_items_original,
    {{ oracle_timestamp('instalments.last_update_date') }} as last_update_date,

    {{ lineage('instalments') }}
from instalments
