macros:
  - name: m3_key
    description: >
      A text part of a key, without its padding. Blank is `''`, since a blank division or lot is real. 001 stays
      001.
    arguments:
      - {name: column, type: "string", description: "{{ doc('erp_arg_column') }}"}

  - name: m3_key_number
    description: >
      A numeric part of a key as an integer. Blank is 0.
    arguments:
      - {name: column, type: "string", description: "{{ doc('erp_arg_column') }}"}

  - name: m3_reference
    description: >
      The number of another document, such as IVNO, as an integer. 0 is NULL.
    arguments:
      - {name: column, type: "string", description: "{{ doc('erp_arg_column') }}"}

  - name: m3_flag
    description: >
      1 or 0 as a boolean. Blank is false.
    arguments:
      - {name: column, type: "string", description: "{{ doc('erp_arg_column') }}"}
