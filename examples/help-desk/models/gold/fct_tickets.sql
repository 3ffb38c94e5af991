{{ config(materialized='table') }}

with

tickets as (select * from {{ ref('stg_helpdesk__tickets') }}),

roster as (select * from {{ ref('stg_helpdesk__roster') }})

select
    tickets.source_system,
    tickets.ticket_id as ticket_number,
    tickets.closed_on as closed_date,
    tickets.agent,
    -- A ticket counts for the team that its agent is in now, and stays if the agent has left.
    coalesce(roster.team, 'Not on the roster') as team,
    tickets.minutes_spent,
    {{ erp_medallion.trace('tickets') }}
from tickets
left join roster on {{ erp_medallion.same_tenant('tickets', 'roster') }} and tickets.agent = roster.agent
where
    -- leaves out: spam
    tickets.status is distinct from 'spam'
