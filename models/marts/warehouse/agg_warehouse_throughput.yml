models:
  - name: agg_warehouse_throughput
    description: >
      Confirmed physical work and its cycle time, by warehouse, kind and day. To roll up, add the counts and
      divide again.
    config:
      meta:
        grain: [source_system, tenant, warehouse_number, current_site_key, task_category, confirmed_date]
    columns:
      - {name: source_system, data_type: string, description: "{{ doc('erp_source_system') }}"}
      - {name: tenant, data_type: string, description: "{{ doc('erp_tenant') }}"}
      - {name: warehouse_number, data_type: string, description: The warehouse.}
      - {name: current_site_key, data_type: bigint, description: "{{ doc('erp_current_member_key') }}"}
      - {name: task_category, data_type: string, description: The kind of work.}
      - {name: confirmed_date, data_type: date, description: The day on the warehouse's clock.}
      - {name: item_count, data_type: bigint, description: Task items confirmed. One task can confirm as several.}
      - name: timed_item_count
        data_type: bigint
        description: Those whose times of creation and confirmation are known.
      - name: total_cycle_seconds
        data_type: bigint
        description: The sum of their seconds from creation to confirmation.
      - name: average_cycle_seconds
        data_type: "decimal(28, 6)"
        description: "`total_cycle_seconds` over `timed_item_count`."
