models:
  - name: stg_agency__contact
    description: One row per contact, live or archived.
    data_tests: [erp_medallion.silver_contract]
  - name: stg_agency__tenancy
    description: One row per tenancy, live or archived.
    data_tests: [erp_medallion.silver_contract]
  - name: stg_agency__journal
    description: One row per payment.
    data_tests: [erp_medallion.silver_contract]
