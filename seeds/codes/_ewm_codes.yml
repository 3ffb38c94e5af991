seeds:
  - name: ewm_codes
    description: What EWM's fixed codes mean. SAP keeps these in its dictionary, not in a table that people extract.
    config:
      # Macros cannot be called here, so this spells out in_use('ewm').
      enabled: >-
        {{ (project_name == 'erp_medallion' if var('erp_systems', none) is none
        else '"erp": "ewm"' in tojson(var('erp_systems'))) | as_bool }}
      column_types: {code_list: string, code: string, code_text: string}
