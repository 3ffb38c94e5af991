macros:
  - name: commerce_date
    description: A date from an ISO string. `None` and `NaT` are no date.
    arguments:
      - {name: column, type: "string", description: "{{ doc('erp_arg_column') }}"}
      - {name: date_order, type: "optional[string]", description: "{{ doc('erp_arg_date_order') }}"}

  - name: commerce_timestamp
    description: >
      A timestamp from an ISO string with a T or a space. A bare date is its midnight. A time with an offset is
      moved to UTC, and one without stays as it is.
    arguments:
      - {name: column, type: "string", description: "{{ doc('erp_arg_column') }}"}
      - {name: date_order, type: "optional[string]", description: "{{ doc('erp_arg_date_order') }}"}
