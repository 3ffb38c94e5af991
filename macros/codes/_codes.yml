macros:
  - name: join_code_text
    description: >
      A left join to a decode table, which gives `<name>.code_text` and never multiplies a row. A code with two
      different texts gets none.
    arguments:
      - {name: name, type: "string", description: "The alias of the join."}
      - {name: relation, type: "relation", description: "The decode table, or the name of a CTE."}
      - {name: text, type: "string", description: "Its column that holds the text."}
      - {name: match, type: "dict[str, str]", description: "Each column of its whole key, with SQL for the value to look for."}
      - {name: where, type: "optional[string]", description: "A condition on its rows."}

  - name: join_fixed_text
    description: >
      A left join to the seed `<erp>_codes`, for codes that no ERP table explains. For `vbak.vbtyp` it gives
      `vbtyp_codes.code_text`.
    arguments:
      - {name: erp, type: "string", description: "{{ doc('erp_arg_erp') }}"}
      - {name: code, type: "string", description: "The converted code, as `alias.column`."}
      - {name: list, type: "optional[string]", description: "The code list. Defaults to the column's name."}
