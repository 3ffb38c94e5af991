select
    source_system,
    closed_date,
    team,
    count(*) as ticket_count,
    cast(sum(minutes_spent) as bigint) as minutes_spent
from {{ ref('fct_tickets') }}
group by source_system, closed_date, team
