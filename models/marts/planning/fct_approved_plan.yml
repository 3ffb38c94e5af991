models:
  - name: fct_approved_plan
    description: >
      One row per item, site and month of the approved plan. A month keeps the plan that was approved on its first
      day, or else the first approved during it.
    constraints:
      - {type: primary_key, columns: [source_system, id_scope, site_id, item_id, month_start_date]}
      - {type: foreign_key, columns: [site_key], to: "ref('erp_medallion', 'dim_site')", to_columns: [site_key]}
      - {type: foreign_key, columns: [item_key], to: "ref('erp_medallion', 'dim_item')", to_columns: [item_key]}
    data_tests: [erp_medallion.declared_keys]
    columns:
      - {name: source_system, data_type: string, description: "{{ doc('erp_source_system') }}"}
      - {name: tenant, data_type: string, description: "{{ doc('erp_tenant') }}"}
      - {name: id_scope, data_type: string, description: "{{ doc('erp_id_scope') }}"}
      - name: site_key
        data_type: bigint
        description: "{{ doc('erp_member_key') }}"
        constraints: [{type: not_null}]
      - name: current_site_key
        data_type: bigint
        description: "{{ doc('erp_current_member_key') }}"
        constraints: [{type: not_null}]
      - {name: site_id, data_type: string, description: "{{ doc('erp_member_id') }}"}
      - name: item_key
        data_type: bigint
        description: "{{ doc('erp_member_key') }}"
        constraints: [{type: not_null}]
      - name: current_item_key
        data_type: bigint
        description: "{{ doc('erp_current_member_key') }}"
        constraints: [{type: not_null}]
      - {name: item_id, data_type: string, description: "{{ doc('erp_member_id') }}"}
      - {name: plan_version, data_type: string, description: The version's name.}
      - {name: month_start_date, data_type: date, description: "{{ doc('erp_month_start_date') }}"}
      - {name: month_start_date_key, data_type: integer, description: "{{ doc('erp_date_key') }}"}
      - {name: planned_quantity, data_type: "decimal(28, 6)", description: "The planned demand, in `quantity_unit`."}
      - {name: quantity_unit, data_type: string, description: "{{ doc('erp_quantity_unit') }}"}
