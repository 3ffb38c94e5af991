models:
  - name: fct_tickets
    description: One row per closing of a ticket, without spam.
    config:
      meta:
        reconcile: true
        ties:
          tickets: {column: minutes_spent}
  - name: agg_team_days
    description: One row per team and day.
  - name: rpt_team_workload
    description: One row per team.
