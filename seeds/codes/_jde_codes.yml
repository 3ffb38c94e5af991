seeds:
  - name: jde_codes
    description: What JD Edwards's fixed codes mean. JD Edwards keeps these in its dictionary, not in a table that people extract.
    config:
      # Macros cannot be called here, so this spells out in_use('jde').
      enabled: >-
        {{ (project_name == 'erp_medallion' if var('erp_systems', none) is none
        else '"erp": "jde"' in tojson(var('erp_systems'))) | as_bool }}
      column_types: {code_list: string, code: string, code_text: string}
