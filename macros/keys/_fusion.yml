macros:
  - name: fusion_yes_no
    description: >
      Inventory's yes or no as a boolean. 1 and Y are true, 2 and N are false, and blank is NULL.
    arguments:
      - {name: column, type: "string", description: "{{ doc('erp_arg_column') }}"}
