# Written by `python -m erp_medallion.simulator.seeds ewm`. Do not edit.
seeds:
- name: ewm__scwm_ordim_o
  config:
    schema: bronze_ewm
    alias: scwm_ordim_o
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, lgnum: string, tanum: string, who: string, tostat: string, procty: string, trart: string,
      flghuto: string, matid: string, charg: string, cat: string, entitled: string, vsolm: string, meins: string,
      vltyp: string, vlpla: string, vlenr: string, nltyp: string, nlpla: string, nlenr: string, rdoccat: string,
      rdocid: string, created_at: string, created_at_wh: string, created_by: string}
- name: ewm__scwm_ordim_c
  config:
    schema: bronze_ewm
    alias: scwm_ordim_c
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, lgnum: string, tanum: string, who: string, tostat: string, procty: string, trart: string,
      flghuto: string, matid: string, charg: string, cat: string, entitled: string, vsolm: string, meins: string,
      vltyp: string, vlpla: string, vlenr: string, nltyp: string, nlpla: string, nlenr: string, rdoccat: string,
      rdocid: string, created_at: string, created_at_wh: string, created_by: string, tapos: string, nistm: string,
      dmeng: string, confirmed_at: string, confirmed_at_wh: string, confirmed_by: string}
- name: ewm__scwm_aqua
  config:
    schema: bronze_ewm
    alias: scwm_aqua
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, guid_parent: string, guid_stock: string, matid: string, cat: string, owner: string,
      entitled: string, lgnum: string, lgtyp: string, lgpla: string, huident: string, charg: string, batchid: string,
      quan: string, unit: string, wdatu: string, vfdat: string}
- name: ewm__scwm_quan
  config:
    schema: bronze_ewm
    alias: scwm_quan
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, guid_parent: string, guid_stock: string, wdatu: string, vfdat: string, coo: string,
      weight: string, unit_w: string, volum: string, unit_v: string, altme: string, qdoccat: string}
- name: ewm__lime_nquan
  config:
    schema: bronze_ewm
    alias: lime_nquan
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, guid_parent: string, guid_stock: string, vsi: string, quan: string, unit: string}
- name: ewm__scwm_stock_iw01
  config:
    schema: bronze_ewm
    alias: scwm_stock_iw01
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, guid_stock: string, matid: string, cat: string, owner: string, entitled: string}
- name: ewm__scwm_stock_iw02
  config:
    schema: bronze_ewm
    alias: scwm_stock_iw02
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, guid_stock: string, matid: string, cat: string, owner: string, entitled: string}
- name: ewm__scwm_stock_iw03
  config:
    schema: bronze_ewm
    alias: scwm_stock_iw03
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, guid_stock: string, matid: string, cat: string, owner: string, entitled: string}
- name: ewm__scwm_stock_iw04
  config:
    schema: bronze_ewm
    alias: scwm_stock_iw04
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, guid_stock: string, matid: string, cat: string, owner: string, entitled: string}
- name: ewm__scwm_huhdr
  config:
    schema: bronze_ewm
    alias: scwm_huhdr
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, guid_hu: string, huident: string, lgnum: string, vhi: string, letyp: string, pmat_guid: string,
      g_weight: string, n_weight: string, unit_gw: string, top: string, bottom: string, phystat: string, created_at: string}
- name: ewm__scwm_lagp
  config:
    schema: bronze_ewm
    alias: scwm_lagp
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, lgnum: string, lgpla: string, lgtyp: string, lgber: string, lptyp: string, guid_loc: string}
- name: ewm__scwm_t300t
  config:
    schema: bronze_ewm
    alias: scwm_t300t
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, spras: string, lgnum: string, lnumt: string}
- name: ewm__scwm_tcat
  config:
    schema: bronze_ewm
    alias: scwm_tcat
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, lgnum: string, avlgrp: string, cat: string, catlocn: string, cat_role: string}
- name: ewm__scwm_tmapstloc
  config:
    schema: bronze_ewm
    alias: scwm_tmapstloc
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, plant: string, logsys: string, stge_loc: string, lgnum: string, avlgrp: string}
- name: ewm__scwm_tmapplant
  config:
    schema: bronze_ewm
    alias: scwm_tmapplant
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, plant: string, logsys: string, entitled: string}
- name: ewm__scdl_db_proch_i
  config:
    schema: bronze_ewm
    alias: scdl_db_proch_i
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, docid: string, docno: string}
- name: ewm__scdl_db_proch_o
  config:
    schema: bronze_ewm
    alias: scdl_db_proch_o
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, docid: string, docno: string}
- name: ewm__sapapo_matkey
  config:
    schema: bronze_ewm
    alias: sapapo_matkey
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, matid: string, matnr: string, matkl: string, meins: string, lvorm: string}
- name: ewm__sapapo_mattxt
  config:
    schema: bronze_ewm
    alias: sapapo_mattxt
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, matid: string, langu: string, maktx: string}
- name: ewm__mara
  config:
    schema: bronze_ewm
    alias: mara
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, matnr: string, scm_matid_guid16: string, scm_matid_guid22: string, matkl: string,
      meins: string, lvorm: string}
- name: ewm__t006a
  config:
    schema: bronze_ewm
    alias: t006a
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {mandt: string, spras: string, msehi: string, mseh3: string}
