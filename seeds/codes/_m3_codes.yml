seeds:
  - name: m3_codes
    description: What M3's statuses and other fixed codes mean. CSYTAB does not hold these.
    config:
      # Macros cannot be called here, so this spells out in_use('m3').
      enabled: >-
        {{ (project_name == 'erp_medallion' if var('erp_systems', none) is none
        else '"erp": "m3"' in tojson(var('erp_systems'))) | as_bool }}
      column_types: {code_list: string, code: string, code_text: string}
