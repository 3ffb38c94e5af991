name: workspace
version: "1.0.0"
profile: workspace

flags:
  send_anonymous_usage_stats: false

vars:
  erp_own_sources:
    helpdesk:
      silver: [stg_helpdesk__tickets, stg_helpdesk__roster]
  erp_systems:
    desk:
      erp: helpdesk
      tables:
        # One file a day. A day that is exported again takes the place of its earlier file.
        tickets: {feed: append, same_name: replace}

models:
  workspace:
    staging: {+schema: silver, +materialized: table}
    gold: {+schema: gold, +materialized: view}
