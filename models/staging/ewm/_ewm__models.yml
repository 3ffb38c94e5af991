models:
  - name: stg_ewm__scwm_ordim
    description: Open, confirmed and cancelled tasks, one row per task item. `source_table` says which table held it.
    data_tests:
      - erp_medallion.silver_contract:
          arguments: {table: scwm_ordim_c, key: [mandt, lgnum, tanum, tapos, source_table]}

  - name: stg_ewm__lime_nquan
    description: >
      The warehouse's stock, with its product, stock type, and bin or handling unit. On hand are the rows with
      a blank `vsi`, in one unit per product. The ERP's stock already includes it.
    data_tests:
      - erp_medallion.silver_contract:
          arguments: {may_be_null: [guid_stock, guid_parent]}

  - name: stg_ewm__scwm_aqua
    description: Stock that is available for new tasks, with the meaning of its stock type. Not the stock on hand.
    data_tests:
      - erp_medallion.silver_contract:
          arguments: {may_be_null: [guid_stock, guid_parent]}

  - name: stg_ewm__scwm_quan
    description: Attributes of physical stock.
    data_tests:
      - erp_medallion.silver_contract:
          arguments: {may_be_null: [guid_stock, guid_parent]}

  - name: stg_ewm__scwm_stock
    description: Stock identities, from /SCWM/STOCK_IW01 to IW04.
    data_tests:
      - erp_medallion.silver_contract:
          arguments: {table: scwm_stock_iw01, may_be_null: [guid_stock]}

  - name: stg_ewm__scwm_huhdr
    description: Handling units. A weight includes the nested units, so add up only the rows with `top`.
    data_tests:
      - erp_medallion.silver_contract:
          arguments: {may_be_null: [guid_hu]}

  - name: stg_ewm__scwm_lagp
    description: Bins.
    data_tests: [erp_medallion.silver_contract]

  - name: stg_ewm__scwm_t300t
    description: Names of warehouses, per language.
    data_tests: [erp_medallion.silver_contract]

  - name: stg_ewm__scwm_tcat
    description: Stock types.
    data_tests: [erp_medallion.silver_contract]

  - name: stg_ewm__scwm_tmapstloc
    description: The warehouse of each of the ERP's storage locations.
    data_tests: [erp_medallion.silver_contract]

  - name: stg_ewm__scwm_tmapplant
    description: The party that stands for each of the ERP's plants.
    data_tests: [erp_medallion.silver_contract]

  - name: stg_ewm__scdl_db_proch
    description: Inbound and outbound deliveries.
    data_tests:
      - erp_medallion.silver_contract:
          arguments: {table: scdl_db_proch_o, may_be_null: [docid]}

  - name: stg_ewm__sapapo_matkey
    description: Products.
    data_tests:
      - erp_medallion.silver_contract:
          arguments: {may_be_null: [matid]}

  - name: stg_ewm__sapapo_mattxt
    description: Product descriptions, per language.
    data_tests:
      - erp_medallion.language_setting_finds_texts
      - erp_medallion.silver_contract:
          arguments: {may_be_null: [matid]}

  - name: stg_ewm__mara
    description: Materials with their GUIDs, on S/4HANA.
    data_tests: [erp_medallion.silver_contract]

  - name: stg_ewm__t006a
    description: Unit codes, per language.
    data_tests: [erp_medallion.silver_contract]

  - name: base_ewm__unit_texts
    description: Internal. The unit codes that users see, in the system's language.
