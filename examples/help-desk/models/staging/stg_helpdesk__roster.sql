with roster as ({{ erp_medallion.bronze('helpdesk', 'roster') }})

select
    roster.source_system,
    lower({{ erp_medallion.convert_id('roster.agent') }}) as agent,
    {{ erp_medallion.clean_text('roster.team') }} as team,
    {{ erp_medallion.lineage('roster') }}
from roster
