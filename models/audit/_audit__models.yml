models:
  - name: conversion_faults
    description: One row per value that is neither unset nor convertible. Silver holds NULL for it.
    columns:
      - {name: source_system, description: "{{ doc('erp_source_system') }}"}
      - {name: table_name, description: The source table.}
      - {name: record_key, description: "{{ doc('erp_source_record_key') }}"}
      - {name: column_name, description: The source column.}
      - {name: raw_value, description: The value as it was delivered.}
      - {name: source_file, description: "{{ doc('erp_source_file') }}"}

  - name: rejected_rows
    description: One row per delivered row that has no key, and so is not in bronze.
    columns:
      - {name: source_system, description: "{{ doc('erp_source_system') }}"}
      - {name: table_name, description: The source table.}
      - {name: source_file, description: "{{ doc('erp_source_file') }}"}
      - {name: row_number, description: The row's line in its file. NULL for a warehouse table.}
      - {name: reason, description: Why the row was set aside.}
      - {name: raw_row, description: The row as JSON.}

  - name: gaps
    description: What rows point at and nobody supplied, counted by value.
    columns:
      - {name: source_system, description: "{{ doc('erp_source_system') }}"}
      - name: kind
        description: What is missing. `left_out` lines are in silver but not in gold, for want of a header.
        data_tests:
          - accepted_values:
              arguments:
                values:
                  [missing_master, missing_header, left_out, missing_date, missing_rate, missing_unit_factor,
                   missing_text, missing_tax]
      - {name: table_name, description: The gold or source table that has the gap.}
      - {name: column_name, description: "The column that suffers, or the header table that lacks the row."}
      - {name: missing_value, description: "The id, code, unit or currency pair that was looked for."}
      - {name: row_count, description: How many rows looked for it.}
      - {name: example_record_key, description: The source key of one of those rows.}

  - name: fault_counts
    description: Conversion faults, rejected rows and gaps, counted by table and column. Any row here is a warning.
    columns:
      - {name: source_system, description: "{{ doc('erp_source_system') }}"}
      - {name: kind, description: "`conversion_fault`, `rejected_row`, or a kind of gap."}
      - {name: table_name, description: The gold or source table.}
      - {name: column_name, description: The column that suffers.}
      - {name: row_count, description: How many rows have the fault.}
      - {name: example, description: One of the values at fault.}
      - {name: advice, description: Where to look next.}

  - name: coverage
    description: One row per system and table of its ERP, with what was supplied.
    columns:
      - {name: source_system, description: "{{ doc('erp_source_system') }}"}
      - {name: table_name, description: The source table.}
      - {name: status, description: "`supplied`, `missing`, or `not needed` where another table stands for it."}
      - {name: missing_columns, description: Optional columns that are absent and read as NULL.}
      - {name: missing_deciding_columns, description: Those of them whose absence can move a number.}
      - {name: outputs, description: The gold tables that this table feeds.}
