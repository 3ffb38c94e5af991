erp_medallion:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('ERP_MEDALLION_WAREHOUSE', 'warehouse.duckdb') }}"
      threads: 2
      settings:
        TimeZone: UTC
