# The steps to fct_order_performance, in order. The last three are read once, so they are views.
models:
  - name: int_ordered_lines
    description: >-
      Sales and purchase order lines. The parts of a line that an ERP has split share an `ordered_line_id`. A kit and
      its components have the kit's as their `kit_id`.
    config: {meta: {grain: [source_system, source_table, source_record_key]}}
  - name: int_line_deliveries
    description: For each line that was ordered, what arrived on each day and was not reversed.
    config: {meta: {grain: [source_system, member_type, id_scope, ordered_line_id, delivery_date]}}
  - name: int_kit_deliveries
    description: For each kit, how many were completed by what left on each day.
    config: {meta: {grain: [source_system, member_type, id_scope, ordered_line_id, delivery_date]}}
  - name: int_whole_lines
    description: Each line as it was ordered, with its split parts and its components put together again.
    config: {meta: {grain: [source_system, source_table, source_record_key]}}
  - name: int_line_terms
    description: Each whole line, with the tolerances of days and quantity that were in force on its due date.
    config: {meta: {grain: [source_system, source_table, source_record_key]}}
  - name: int_line_scores
    description: Each whole line, with what was delivered, and whether that was on time and in full by its terms.
    config: {meta: {grain: [source_system, source_table, source_record_key]}}
