models:
  - name: agg_open_warehouse_work
    description: >
      Open physical work, by warehouse, kind and age.
    config:
      meta:
        grain: [source_system, tenant, warehouse_number, current_site_key, task_category, created_date]
    columns:
      - {name: source_system, data_type: string, description: "{{ doc('erp_source_system') }}"}
      - {name: tenant, data_type: string, description: "{{ doc('erp_tenant') }}"}
      - {name: warehouse_number, data_type: string, description: The warehouse.}
      - {name: current_site_key, data_type: bigint, description: "{{ doc('erp_current_member_key') }}"}
      - {name: task_category, data_type: string, description: The kind of work.}
      - {name: created_date, data_type: date, description: The day on the warehouse's clock.}
      - {name: age_days, data_type: bigint, description: Days from then to the as-of date.}
      - {name: item_count, data_type: bigint, description: Task items that are open or waiting.}
