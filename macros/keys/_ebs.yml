macros:
  - name: ebs_yes_no
    description: >
      A numeric flag of Inventory and Manufacturing as a boolean. 1 is yes, 2 is no, and 0 is a fault.
    arguments:
      - {name: column, type: "string", description: "{{ doc('erp_arg_column') }}"}
