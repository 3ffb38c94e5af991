models:
  - name: rpt_slow_moving_stock
    description: >
      One row per item and site with stock, of which none was issued for longer than `erp_slow_moving_days`.
    config: {meta: {grain: [source_system, tenant, site_id, item_id]}}
    columns:
      - {name: source_system, data_type: string, description: "{{ doc('erp_source_system') }}"}
      - {name: tenant, data_type: string, description: "{{ doc('erp_tenant') }}"}
      - {name: current_site_key, data_type: bigint, description: "{{ doc('erp_current_member_key') }}"}
      - {name: site_id, data_type: string, description: "{{ doc('erp_member_id') }}"}
      - {name: current_item_key, data_type: bigint, description: "{{ doc('erp_current_member_key') }}"}
      - {name: item_id, data_type: string, description: "{{ doc('erp_member_id') }}"}
      - {name: on_hand_quantity, data_type: "decimal(28, 6)", description: Stock on the as-of date.}
      - {name: quantity_unit, data_type: string, description: "{{ doc('erp_quantity_unit') }}"}
      - {name: on_hand_reporting_amount, data_type: "decimal(28, 6)", description: Its value.}
      - {name: reporting_currency, data_type: string, description: "{{ doc('erp_reporting_currency') }}"}
      - {name: last_issue_date, data_type: date, description: "The last shipment, use in production or consumption."}
      - name: idle_days
        data_type: bigint
        description: "Days since then, or since the stock first came. NULL if it has not moved in all the history held."
