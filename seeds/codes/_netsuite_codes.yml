seeds:
  - name: netsuite_codes
    description: The usual names of NetSuite's status letters, per type, for accounts that do not extract transactionstatus.
    config:
      # Macros cannot be called here, so this spells out in_use('netsuite').
      enabled: >-
        {{ (project_name == 'erp_medallion' if var('erp_systems', none) is none
        else '"erp": "netsuite"' in tojson(var('erp_systems'))) | as_bool }}
      column_types: {code_list: string, code: string, code_text: string}
