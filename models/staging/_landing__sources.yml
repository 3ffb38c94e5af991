# Settings and feeds are declared once, here. The macros read them from dbt's graph, and the
# Python package reads this file.
sources:
  - name: erp_landing
    description: What `erp-medallion land` stores beside bronze.
    schema: audit
    config:
      meta:
        # What a system under `erp_systems` may set. Each ERP's registry adds its own.
        # `type` is text (the default), list, mapping, boolean or integer; a list of types allows each.
        # `per_table` settings may also stand under `tables: <name>:`.
        settings:
          erp: {}
          schema: {}
          database: {}
          exclude_tenants: {type: list}
          tables: {type: mapping}
          feed: {type: [text, mapping], default: snapshot, per_table: true}
          values: {choices: [internal, display], default: internal, per_table: true}
          date_order: {choices: [dmy, mdy, ymd], per_table: true}
          decimal_mark: {choices: [".", ","], default: ".", per_table: true}
          encoding: {default: utf-8, per_table: true}
          separator: {per_table: true}
          sheet: {per_table: true}
          headers: {type: mapping, per_table: true}
          scope: {type: list, per_table: true}
          same_name: {choices: [add, replace], per_table: true}
        feeds:
          snapshot: {}
          fivetran: {}
    tables:
      - name: load_ledger
        description: One row per delivery, with what became of its rows.
      - name: landing_rejects
        description: Delivered rows that have no key.
