name: workspace
version: "1.0.0"
profile: workspace

flags:
  send_anonymous_usage_stats: false

vars:
  erp_reporting_currency: GBP
  erp_own_sources:
    agency:
      silver: [stg_agency__contact, stg_agency__tenancy, stg_agency__journal]
      star:
        customers: int_agency__customers
  erp_systems:
    north:
      erp: agency
      tables:
        journal: {feed: append, same_name: add}
    south:
      erp: agency
      date_order: dmy
      tables:
        journal: {feed: append, same_name: add}

models:
  workspace:
    staging: {+schema: silver, +materialized: table}
    intermediate: {+schema: intermediate, +materialized: view}
    audit: {+schema: audit, +materialized: table}
