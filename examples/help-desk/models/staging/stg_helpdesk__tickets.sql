with tickets as ({{ erp_medallion.bronze('helpdesk', 'tickets') }})

select
    tickets.source_system,
    {{ erp_medallion.convert_id('tickets.ticket_id') }} as ticket_id,
    {{ erp_medallion.convert_date('tickets.closed_on') }} as closed_on,
    lower({{ erp_medallion.convert_id('tickets.agent') }}) as agent,
    {{ erp_medallion.convert_integer('tickets.minutes_spent') }} as minutes_spent,
    lower({{ erp_medallion.clean_text('tickets.status') }}) as status,
    {{ erp_medallion.lineage('tickets') }}
from tickets
