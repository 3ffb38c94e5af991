seeds:
  - name: d365_codes
    description: The standard members of Dynamics 365's enums, for extracts that come without their labels.
    config:
      # Macros cannot be called here, so this spells out in_use('d365').
      enabled: >-
        {{ (project_name == 'erp_medallion' if var('erp_systems', none) is none
        else '"erp": "d365"' in tojson(var('erp_systems'))) | as_bool }}
      column_types: {code_list: string, code: string, code_text: string}
