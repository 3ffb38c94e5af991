models:
  - name: int_ordered_lines
    description: Sales and purchase order lines. The parts of a line that an ERP has split share an `ordered_line_id`.
    config: {meta: {grain: [source_system, source_table, source_record_key]}}
  - name: int_line_deliveries
    description: For each line that was ordered, what arrived on each day and was not reversed.
    config: {meta: {grain: [source_system, member_type, id_scope, ordered_line_id, delivery_date]}}
