{{ config(enabled=in_use('fusion')) }}

{{ collect_faults([
    'base_fusion__egp_system_items_b', 'base_fusion__hr_all_organization_units_f',
    'stg_fusion__doo_fulfill_lines_all', 'stg_fusion__doo_headers_all', 'stg_fusion__doo_lines_all',
    'stg_fusion__egp_system_items_b', 'stg_fusion__egp_system_items_tl', 'stg_fusion__fnd_lookup_values_tl',
    'stg_fusion__fnd_setid_assignments', 'stg_fusion__fun_all_business_units_v', 'stg_fusion__fun_bu_perf_v',
    'stg_fusion__gl_daily_rates', 'stg_fusion__gl_ledgers', 'stg_fusion__hz_cust_accounts',
    'stg_fusion__hz_cust_acct_sites_all', 'stg_fusion__hz_cust_site_uses_all', 'stg_fusion__hz_parties',
    'stg_fusion__inv_material_txns', 'stg_fusion__inv_onhand_quantities_detail', 'stg_fusion__inv_org_parameters',
    'stg_fusion__po_headers_all', 'stg_fusion__po_line_locations_all', 'stg_fusion__po_lines_all',
    'stg_fusion__poz_suppliers', 'stg_fusion__ra_customer_trx_all', 'stg_fusion__ra_customer_trx_lines_all',
    'stg_fusion__rcs_item_uom_conversions', 'stg_fusion__rcs_uom_std_conversions_v', 'stg_fusion__rcv_transactions',
    'stg_fusion__wsh_delivery_details',
    'stg_fusion__hr_all_organization_units_f_in_force', 'stg_fusion__hz_cust_acct_sites_by_bu',
]) }}
