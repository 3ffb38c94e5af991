# Written by `make generated`. Do not edit it: docs/growing.md says what it follows from.
models:
- name: fct_exchange_rates
  description: One row per exchange rate that an ERP holds, under its own rate type.
  config:
    meta:
      audit_waivers:
      - {rule: one_name_two_types, reason: 'A rate holds for whole days, and a member''s version from a moment.'}
  constraints:
  - type: unique
    columns: [source_system, source_table, source_record_key, tenant, company_id]
    warn_unsupported: false
  - type: foreign_key
    columns: [valid_from_key]
    to: ref('erp_medallion', 'dim_date')
    to_columns: [date_key]
    warn_unsupported: false
  data_tests: [erp_medallion.declared_keys]
  columns:
  - name: source_system
    data_type: string
    description: '{{ doc("erp_source_system") }}'
    constraints:
    - {type: not_null, warn_unsupported: false}
  - name: tenant
    data_type: string
    description: '{{ doc("erp_tenant") }}'
    constraints:
    - {type: not_null, warn_unsupported: false}
  - name: id_scope
    data_type: string
    description: '{{ doc("erp_id_scope") }}'
    constraints:
    - {type: not_null, warn_unsupported: false}
  - {name: rate_type, data_type: string, description: The ERP's own rate type.}
  - {name: company_id, data_type: string, description: The company that the rate is for. NULL if it is for all.}
  - {name: from_currency, data_type: string, description: The currency that is converted.}
  - {name: to_currency, data_type: string, description: The currency that it is converted to.}
  - {name: valid_from, data_type: date, description: The first day of the rate.}
  - name: valid_from_key
    data_type: integer
    description: '{{ doc("erp_date_key") }}'
    constraints:
    - {type: not_null, warn_unsupported: false}
  - {name: valid_to, data_type: date, description: The last day of the rate. NULL if it is still in force.}
  - {name: rate, data_type: 'decimal(24, 14)', description: Units of `to_currency` for one `from_currency`. NULL where the ERP's factors are missing.}
  - name: source_table
    data_type: string
    description: '{{ doc("erp_source_table") }}'
    constraints:
    - {type: not_null, warn_unsupported: false}
  - name: source_record_key
    data_type: string
    description: '{{ doc("erp_source_record_key") }}'
    constraints:
    - {type: not_null, warn_unsupported: false}
  - {name: source_file, data_type: string, description: '{{ doc("erp_source_file") }}'}
  - name: is_archived
    data_type: boolean
    description: '{{ doc("erp_is_archived") }}'
    constraints:
    - {type: not_null, warn_unsupported: false}
  - {name: custom_fields, data_type: string, description: '{{ doc("erp_custom_fields") }}'}
