select
    source_system,
    team,
    count(*) as days_worked,
    cast(sum(ticket_count) as bigint) as ticket_count,
    cast(sum(minutes_spent) as bigint) as minutes_spent
from {{ ref('agg_team_days') }}
group by source_system, team
