models:
  - name: fct_tickets
    description: One row per closing of a ticket, without spam.
    config:
      meta:
        grain: [source_system, source_record_key]
        reconcile: true
        ties:
          tickets: {column: minutes_spent}
    columns:
      - &source_system {name: source_system, description: The help desk.}
      - {name: ticket_number, description: The ticket.}
      - &closed_date {name: closed_date, description: The day of the closing.}
      - {name: agent, description: The login of the agent who closed it.}
      - &team {name: team, description: The agent's team on the latest roster.}
      - &minutes_spent {name: minutes_spent, description: Working time.}
      - {name: source_table, description: "{{ doc('erp_source_table') }}"}
      - {name: source_record_key, description: "{{ doc('erp_source_record_key') }}"}
      - {name: source_file, description: "{{ doc('erp_source_file') }}"}
      - {name: is_archived, description: "{{ doc('erp_is_archived') }}"}
      - {name: custom_fields, description: "{{ doc('erp_custom_fields') }}"}

  - name: agg_team_days
    description: One row per team and day.
    config:
      meta:
        grain: [source_system, closed_date, team]
    columns:
      - *source_system
      - *closed_date
      - *team
      - &ticket_count {name: ticket_count, description: Tickets closed.}
      - *minutes_spent

  - name: rpt_team_workload
    description: One row per team.
    config:
      meta:
        grain: [source_system, team]
    columns:
      - *source_system
      - *team
      - {name: days_worked, description: Days on which the team closed a ticket.}
      - *ticket_count
      - *minutes_spent
