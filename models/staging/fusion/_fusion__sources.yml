# The map from BICC to the tables. A table's alias is its data store, and a column's alias is its
# attribute in that store. No rule derives one from the other, so each is written out.
sources:
  - name: erp_fusion
    description: Oracle Fusion Cloud. Read these tables through `bronze('fusion', table)`.
    schema: bronze_fusion
    config:
      loaded_at_query: "{{ erp_medallion.last_delivery() }}"
      meta:
        source_access: Fusion allows no SQL on its database, so only the delivered files can be checked
        # Descriptive flexfields and custom attributes, but not an invoice's source references or a
        # receipt's copy of its parent.
        custom_fields: "^(?!.*(interface|parpeo)).*(attribute_?(char|number|date|timestamp)?[0-9]+|_c)$"
        settings:
          language: {default: US, meaning: The language of texts.}
          rate_type: {default: Corporate, meaning: The rate type that converts amounts.}
          rate_roll_days:
            type: integer
            default: 31
            meaning: How many days a rate serves after its own, if no newer one follows.
          inactive_item_statuses:
            type: list
            default: [Inactive, Obsolete]
            meaning: The statuses that make an item inactive.
          intercompany_supplier_types:
            type: list
            default: [INTERCOMPANY]
            meaning: The supplier types of the group's own companies.
          closed_sales_statuses:
            type: list
            default: [SHIPPED, AWAIT_BILLING, BILLED, CLOSED]
            meaning: The statuses of fulfillment lines with nothing left to ship.
          excluded_shipment_types:
            type: list
            default: [RETURN_TO_SUPPLIER, OUTSIDE_PROCESSING]
            meaning: The source line types of shipments that are neither a sale nor a transfer.
          invoice_classes:
            type: list
            default: [INV, CM, ONACC, DM]
            meaning: The classes of receivables transaction that are revenue.
          prepayment_types:
            type: list
            default: [Prepayment]
            meaning: The names of the transaction types of prepayment invoices.
          sale_types:
            type: list
            default: [Invoice]
            meaning: The names of the transaction types that are sales, where no distribution shows it.
          draft_purchase_statuses:
            type: list
            default: [INCOMPLETE, PENDING APPROVAL, REJECTED, WITHDRAWN]
            meaning: The document statuses in which a purchase order is not yet placed.
          closed_purchase_statuses:
            type: list
            default: [CLOSED, CLOSED FOR RECEIVING, FINALLY CLOSED]
            meaning: The statuses of purchase schedules with nothing left to receive.
          consigned_owning_types:
            type: list
            default: ["1", SUPPLIER]
            meaning: The owning types of stock that is still the supplier's.
          transit_owner:
            choices: [sender, receiver]
            meaning: Who owns goods on their way between two companies, where their transaction has no FOB point.
        types:
          text: {kind: text}
          document: {kind: text, artifact: "^[0-9]+[.]0$"}
          language: {kind: text, artifact: "[a-z]", fold_case: true}
          currency: {kind: text, artifact: "[a-z]", fold_case: true}
          id: {kind: integer}
          integer: {kind: integer}
          number: {kind: decimal}
          date: {kind: date, artifact: "^4712-12-31"}
          timestamp: {kind: timestamp, artifact: "^4712-12-31", in_utc: true}
          stamp: {kind: timestamp, artifact: "^4712-12-31", judged: false}
          flag: {kind: boolean}
          yes_no: {kind: boolean}
    tables:
      - name: egp_system_items_b
        description: Items, once per organization and version.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.EgpBiccExtractAM.ItemExtractPVO]
            key: [inventory_item_id, organization_id, version_id, acd_type]
            identity: [inventory_item_id]
            optional_key: [version_id, acd_type]
            warn_if_absent: [primary_uom_code]
        columns:
          - {name: inventory_item_id, data_type: id, description: Item,
             config: {meta: {aliases: [itembasepeoinventoryitemid]}}}
          - {name: organization_id, data_type: id, description: Organization that defines the item,
             config: {meta: {aliases: [itembasepeoorganizationid]}}}
          - {name: version_id, data_type: id, description: Version; -1 is the one in production,
             config: {meta: {aliases: [itembasepeoversionid]}}}
          - {name: acd_type, data_type: text, description: "PROD once released, else the pending change",
             config: {meta: {aliases: [itembasepeoacdtype]}}}
          - {name: inventory_organization_id, data_type: id, description: Organization that the item is assigned to,
             config: {meta: {aliases: [itembasepeoinventoryorganizationid]}}}
          - {name: item_number, data_type: text, description: Item number,
             config: {meta: {aliases: [itembasepeoitemnumber]}}}
          - {name: item_type, data_type: text, description: Item type,
             config: {meta: {aliases: [itembasepeoitemtype]}}}
          - {name: primary_uom_code, data_type: text, description: Primary unit,
             config: {meta: {aliases: [itembasepeoprimaryuomcode]}}}
          - {name: inventory_item_status_code, data_type: text, description: Item status,
             config: {meta: {aliases: [itembasepeoinventoryitemstatuscode]}}}
          - {name: template_item_flag, data_type: flag, description: "A template, not an item",
             config: {meta: {aliases: [itembasepeotemplateitemflag]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [itembasepeolastupdatedate]}}}

      - name: egp_system_items_tl
        description: Item descriptions, per organization and language.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.EgpBiccExtractAM.ItemTranslationExtractPVO]
            key: [inventory_item_id, organization_id, language]
            identity: [inventory_item_id]
            language: language
        columns:
          - {name: inventory_item_id, data_type: id, description: Item,
             config: {meta: {aliases: [itemtranslationpeoinventoryitemid]}}}
          - {name: organization_id, data_type: id, description: Organization,
             config: {meta: {aliases: [itemtranslationpeoorganizationid]}}}
          - {name: language, data_type: language, description: Language; US is American English,
             config: {meta: {aliases: [itemtranslationpeolanguage]}}}
          - {name: description, data_type: text, description: Item description,
             config: {meta: {aliases: [itemtranslationpeodescription]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [itemtranslationpeolastupdatedate]}}}

      - name: inv_org_parameters
        description: Inventory and item organizations.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.ScmRcsBiccExtractAM.InventoryOrgParametersPVO]
            key: [organization_id]
            identity: [organization_id]
            tenant: business_unit_id
            warn_if_absent: [master_organization_id]
        columns:
          - {name: organization_id, data_type: id, description: Organization,
             config: {meta: {aliases: [organizationid]}}}
          - {name: organization_code, data_type: text, description: Organization code,
             config: {meta: {aliases: [organizationparameterpeoorganizationcode]}}}
          - {name: master_organization_id, data_type: id, description: Its item master organization,
             config: {meta: {aliases: [organizationparameterpeomasterorganizationid]}}}
          - {name: business_unit_id, data_type: id, description: Business unit that manages it,
             config: {meta: {aliases: [organizationparameterpeobusinessunitid]}}}
          - {name: legal_entity_id, data_type: id, description: Legal entity,
             config: {meta: {aliases: [organizationparameterpeolegalentityid]}}}
          - {name: inventory_flag, data_type: flag, description: "It holds stock, not only item definitions",
             config: {meta: {aliases: [organizationparameterpeoinventoryflag]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [organizationparameterpeolastupdatedate]}}}

      - name: fun_bu_perf_v
        description: Business units.
        config:
          meta:
            aliases: [FscmTopModelAM.FinExtractAM.FunBiccExtractAM.BusinessUnitExtractPVO]
            key: [bu_id]
            identity: [bu_id]
            tenant: bu_id
        columns:
          - {name: bu_id, data_type: id, description: Business unit,
             config: {meta: {aliases: [funbuperfpeobusinessunitid]}}}
          - {name: bu_name, data_type: text, description: Name,
             config: {meta: {aliases: [funbuperfpeoname]}}}
          - {name: status, data_type: text, description: "A is active, I inactive",
             config: {meta: {aliases: [funbuperfpeostatus]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [funbuperfpeolastupdatedate]}}}

      - name: fun_all_business_units_v
        description: Business units with their ledger.
        config:
          meta:
            aliases: [FscmTopModelAM.FinFunBusinessUnitsAM.BusinessUnitPVO]
            key: [bu_id]
            identity: [bu_id]
            tenant: bu_id
        columns:
          - {name: bu_id, data_type: id, description: Business unit,
             config: {meta: {aliases: [businessunitid]}}}
          - {name: bu_name, data_type: text, description: Name,
             config: {meta: {aliases: [businessunitname]}}}
          - {name: status, data_type: text, description: "A is active, I inactive",
             config: {meta: {aliases: [businessunitstatus]}}}
          - {name: primary_ledger_id, data_type: id, description: Primary ledger,
             config: {meta: {aliases: [businessunitprimaryledgerid]}}}
          - {name: legal_entity_id, data_type: id, description: Default legal entity,
             config: {meta: {aliases: [businessunitlegalentityid]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [businessunitlastupdatedate]}}}

      - name: gl_ledgers
        description: Ledgers, for the currency of the books.
        config:
          meta:
            aliases: [FscmTopModelAM.FinExtractAM.GlBiccExtractAM.LedgerExtractPVO]
            key: [ledger_id]
            identity: [ledger_id]
        columns:
          - {name: ledger_id, data_type: id, description: Ledger,
             config: {meta: {aliases: [ledgerledgerid]}}}
          - {name: name, data_type: text, description: Name,
             config: {meta: {aliases: [ledgername]}}}
          - {name: currency_code, data_type: currency, description: Currency of the books,
             config: {meta: {aliases: [ledgercurrencycode]}}}
          - {name: period_set_name, data_type: text, description: Accounting calendar,
             config: {meta: {aliases: [ledgerperiodsetname]}}}
          - {name: accounted_period_type, data_type: text, description: The type of the calendar's periods that the ledger keeps,
             config: {meta: {aliases: [ledgeraccountedperiodtype]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [ledgerlastupdatedate]}}}

      - name: gl_periods
        description: The periods of each accounting calendar.
        config:
          meta:
            aliases: [FscmTopModelAM.FinExtractAM.GlBiccExtractAM.FiscalPeriodExtractPVO]
            key: [period_set_name, period_name]
            identity: [period_name]
            required: [period_type, period_year, period_num, start_date, end_date, adjustment_period_flag]
        columns:
          - {name: period_set_name, data_type: text, description: Accounting calendar,
             config: {meta: {aliases: [periodperiodsetname]}}}
          - {name: period_name, data_type: text, description: Period,
             config: {meta: {aliases: [periodperiodname]}}}
          - {name: period_type, data_type: text, description: "Period type, such as Month",
             config: {meta: {aliases: [periodperiodtype]}}}
          - {name: period_year, data_type: id, description: Fiscal year,
             config: {meta: {aliases: [periodperiodyear]}}}
          - {name: period_num, data_type: id, description: Number within the year,
             config: {meta: {aliases: [periodperiodnum]}}}
          - {name: start_date, data_type: date, description: First day,
             config: {meta: {aliases: [periodstartdate]}}}
          - {name: end_date, data_type: date, description: Last day,
             config: {meta: {aliases: [periodenddate]}}}
          - {name: adjustment_period_flag, data_type: flag, description: "The period is for adjustments, and overlaps an ordinary one",
             config: {meta: {aliases: [periodadjustmentperiodflag]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [periodlastupdatedate]}}}

      - name: hr_all_organization_units_f
        description: Organization names, date-effective. The view object repeats them per classification.
        config:
          meta:
            aliases: [HcmTopModelAnalyticsGlobalAM.OrganizationAM.OrganizationRefPVO]
            key: [organization_id, effective_start_date, effective_end_date, org_unit_classification_id, classification_start_date, classification_end_date]
            identity: [organization_id]
            optional_key: [org_unit_classification_id, classification_start_date, classification_end_date]
            audit_waivers:
              - rule: dropped_column
                reason: The classification only repeats an organization's row, and silver collapses the repeats.
            warn_if_absent: [last_update_date]
        columns:
          - {name: organization_id, data_type: id, description: Organization,
             config: {meta: {aliases: [organizationunitpeoorganizationid]}}}
          - {name: effective_start_date, data_type: date, description: First day in force,
             config: {meta: {aliases: [organizationunitpeoeffectivestartdate]}}}
          - {name: effective_end_date, data_type: date, description: Last day in force; 4712-12-31 is open,
             config: {meta: {aliases: [organizationunitpeoeffectiveenddate]}}}
          - {name: org_unit_classification_id, data_type: id, description: Classification,
             config: {meta: {aliases: [orgunitclassificationid]}}}
          - {name: classification_start_date, data_type: date, description: The classification's own EFFECTIVE_START_DATE,
             config: {meta: {aliases: [effectivestartdate]}}}
          - {name: classification_end_date, data_type: date, description: The classification's own EFFECTIVE_END_DATE,
             config: {meta: {aliases: [effectiveenddate]}}}
          - {name: name, data_type: text, description: Name,
             config: {meta: {aliases: [organizationunittranslationpeoname]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [organizationunitpeolastupdatedate]}}}

      - name: hz_parties
        description: Organizations and persons, customers and suppliers alike.
        config:
          meta:
            aliases: [CrmAnalyticsAM.CrmExtractAM.HzBiccExtractAM.PartyExtractPVO]
            key: [party_id]
            identity: [party_id]
        columns:
          - {name: party_id, data_type: id, description: Party,
             config: {meta: {aliases: [partyid]}}}
          - {name: party_number, data_type: document, description: Registry number,
             config: {meta: {aliases: [partynumber]}}}
          - {name: party_name, data_type: text, description: Name,
             config: {meta: {aliases: [partyname]}}}
          - {name: party_type, data_type: text, description: ORGANIZATION or PERSON,
             config: {meta: {aliases: [partytype]}}}
          - {name: country, data_type: text, description: Country of the identifying address}
          - {name: state, data_type: text, description: State of the identifying address}
          - {name: city, data_type: text, description: City of the identifying address}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: hz_cust_accounts
        description: Customer accounts. A party can have several.
        config:
          meta:
            aliases: [CrmAnalyticsAM.CrmExtractAM.HzBiccExtractAM.CustomerAccountExtractPVO]
            key: [cust_account_id]
            identity: [cust_account_id]
            warn_if_absent: [customer_type]
        columns:
          - {name: cust_account_id, data_type: id, description: Account,
             config: {meta: {aliases: [custaccountid]}}}
          - {name: party_id, data_type: id, description: Party,
             config: {meta: {aliases: [partyid]}}}
          - {name: account_number, data_type: document, description: Account number,
             config: {meta: {aliases: [accountnumber]}}}
          - {name: account_name, data_type: text, description: Account description,
             config: {meta: {aliases: [accountname]}}}
          - {name: customer_type, data_type: text, description: "I is internal, R external",
             config: {meta: {aliases: [customertype]}}}
          - {name: customer_class_code, data_type: text, description: Customer class,
             config: {meta: {aliases: [customerclasscode]}}}
          - {name: status, data_type: text, description: "A is active, I inactive"}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: hz_cust_acct_sites_all
        description: Account sites. They belong to a set, not to a business unit.
        config:
          meta:
            aliases: [CrmAnalyticsAM.CrmExtractAM.HzBiccExtractAM.CustomerAccountSiteExtractPVO]
            key: [cust_acct_site_id]
            identity: [cust_acct_site_id]
        columns:
          - {name: cust_acct_site_id, data_type: id, description: Account site,
             config: {meta: {aliases: [custacctsiteid]}}}
          - {name: cust_account_id, data_type: id, description: Account,
             config: {meta: {aliases: [custaccountid]}}}
          - {name: party_site_id, data_type: id, description: Party site,
             config: {meta: {aliases: [partysiteid]}}}
          - {name: set_id, data_type: id, description: Reference data set,
             config: {meta: {aliases: [setid]}}}
          - {name: end_date, data_type: date, description: Last day; 4712-12-31 is open,
             config: {meta: {aliases: [enddate]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: hz_cust_site_uses_all
        description: What an account site is used for.
        config:
          meta:
            aliases: [CrmAnalyticsAM.CrmExtractAM.HzBiccExtractAM.CustomerAcctSiteUseExtractPVO]
            key: [site_use_id]
            identity: [site_use_id]
        columns:
          - {name: site_use_id, data_type: id, description: Site use,
             config: {meta: {aliases: [siteuseid]}}}
          - {name: cust_acct_site_id, data_type: id, description: Account site,
             config: {meta: {aliases: [custacctsiteid]}}}
          - {name: site_use_code, data_type: text, description: BILL_TO or SHIP_TO,
             config: {meta: {aliases: [siteusecode]}}}
          - {name: primary_flag, data_type: flag, description: The account's first choice for this use,
             config: {meta: {aliases: [primaryflag]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: poz_suppliers
        description: Suppliers. The name is on the party.
        config:
          meta:
            aliases: [FscmTopModelAM.PrcExtractAM.PozBiccExtractAM.SupplierExtractPVO]
            key: [vendor_id]
            identity: [vendor_id]
            warn_if_absent: [vendor_type_lookup_code]
        columns:
          - {name: vendor_id, data_type: id, description: Supplier,
             config: {meta: {aliases: [vendorid]}}}
          - {name: segment1, data_type: document, description: Supplier number}
          - {name: party_id, data_type: id, description: Party,
             config: {meta: {aliases: [partyid]}}}
          - {name: vendor_type_lookup_code, data_type: text, description: Supplier type,
             config: {meta: {aliases: [vendortypelookupcode]}}}
          - {name: end_date_active, data_type: date, description: Inactive from this day,
             config: {meta: {aliases: [enddateactive]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: doo_headers_all
        description: Sales order headers, one per revision.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.DooBiccExtractAM.HeaderExtractPVO]
            key: [header_id]
            identity: [header_id]
            tenant: org_id
            block_if_absent: [order_number]
            warn_if_absent: [source_order_system, change_version_number, submitted_flag, status_code, org_id,
              conversion_rate]
        columns:
          - {name: header_id, data_type: id, description: Header of one revision,
             config: {meta: {aliases: [headerid]}}}
          - {name: order_number, data_type: document, description: "Order number, which all revisions share",
             config: {meta: {aliases: [headerordernumber]}}}
          - {name: source_order_system, data_type: text, description: System that the order came from,
             config: {meta: {aliases: [headersourceordersystem]}}}
          - {name: change_version_number, data_type: integer, description: Revision,
             config: {meta: {aliases: [headerchangeversionnumber]}}}
          - {name: submitted_flag, data_type: flag, description: The revision is submitted,
             config: {meta: {aliases: [headersubmittedflag]}}}
          - {name: status_code, data_type: text, description: Status; DOO_DRAFT and DOO_REFERENCE are not live,
             config: {meta: {aliases: [headerstatuscode]}}}
          - {name: order_type_code, data_type: text, description: Order type,
             config: {meta: {aliases: [headerordertypecode]}}}
          - {name: org_id, data_type: id, description: Business unit,
             config: {meta: {aliases: [headerorgid]}}}
          - {name: legal_entity_id, data_type: id, description: Legal entity,
             config: {meta: {aliases: [headerlegalentityid]}}}
          - {name: sold_to_party_id, data_type: id, description: "Sold-to party, not an account",
             config: {meta: {aliases: [headersoldtopartyid]}}}
          - {name: sold_to_customer_id, data_type: id, description: "Sold-to account, often empty",
             config: {meta: {aliases: [headersoldtocustomerid]}}}
          - {name: ordered_date, data_type: timestamp, description: When the order was placed,
             config: {meta: {aliases: [headerordereddate]}}}
          - {name: transactional_currency_code, data_type: currency, description: Currency,
             config: {meta: {aliases: [headertransactionalcurrencycode]}}}
          - {name: conversion_rate, data_type: number, description: The order's own rate to the ledger's currency,
             config: {meta: {aliases: [headerconversionrate]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [headerlastupdatedate]}}}

      - name: doo_lines_all
        description: Sales order lines, for their numbers.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.DooBiccExtractAM.LineExtractPVO]
            key: [line_id]
            identity: [line_id]
        columns:
          - {name: line_id, data_type: id, description: Order line,
             config: {meta: {aliases: [lineid]}}}
          - {name: header_id, data_type: id, description: Header,
             config: {meta: {aliases: [lineheaderid]}}}
          - {name: line_number, data_type: integer, description: Line number,
             config: {meta: {aliases: [linelinenumber]}}}
          - {name: display_line_number, data_type: text, description: Line number that users see,
             config: {meta: {aliases: [linedisplaylinenumber]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [linelastupdatedate]}}}

      - name: doo_fulfill_lines_all
        description: Fulfillment lines, into which an order line is split.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.DooBiccExtractAM.FulfillLineExtractPVO]
            key: [fulfill_line_id]
            identity: [fulfill_line_id]
            required: [ordered_qty]
            block_if_absent: [category_code]
            warn_if_absent: [header_id, line_id, status_code, inventory_item_id, bill_to_customer_id, canceled_qty,
              shipped_qty, rma_delivered_qty, fulfilled_qty, ordered_uom, unit_selling_price, extended_amount,
              open_flag, canceled_flag, request_ship_date, request_arrival_date, supplier_id,
              root_parent_fulfill_line_id]
            control_total: ordered_qty
        columns:
          - {name: fulfill_line_id, data_type: id, description: Fulfillment line,
             config: {meta: {aliases: [fulfilllineid]}}}
          - {name: header_id, data_type: id, description: Header,
             config: {meta: {aliases: [fulfilllineheaderid]}}}
          - {name: line_id, data_type: id, description: Order line,
             config: {meta: {aliases: [fulfilllinelineid]}}}
          - {name: fulfill_line_number, data_type: integer, description: Number within the order line,
             config: {meta: {aliases: [fulfilllinefulfilllinenumber]}}}
          - {name: split_from_fline_id, data_type: id, description: Fulfillment line that it was split from,
             config: {meta: {aliases: [fulfilllinesplitfromflineid]}}}
          - {name: root_parent_fulfill_line_id, data_type: id, description: The top line of its kit or model,
             config: {meta: {aliases: [fulfilllinerootparentfulfilllineid]}}}
          - {name: category_code, data_type: text, description: ORDER or RETURN,
             config: {meta: {aliases: [fulfilllinecategorycode]}}}
          - {name: status_code, data_type: text, description: Status,
             config: {meta: {aliases: [fulfilllinestatuscode]}}}
          - {name: inventory_item_id, data_type: id, description: Item,
             config: {meta: {aliases: [fulfilllineinventoryitemid]}}}
          - {name: fulfill_org_id, data_type: id, description: Warehouse,
             config: {meta: {aliases: [fulfilllinefulfillorgid]}}}
          - {name: inventory_organization_id, data_type: id, description: "Organization that validates the item, not the warehouse",
             config: {meta: {aliases: [fulfilllineinventoryorganizationid]}}}
          - {name: bill_to_customer_id, data_type: id, description: Bill-to account,
             config: {meta: {aliases: [fulfilllinebilltocustomerid]}}}
          - {name: bill_to_site_use_id, data_type: id, description: Bill-to site use,
             config: {meta: {aliases: [fulfilllinebilltositeuseid]}}}
          - {name: ship_to_party_site_id, data_type: id, description: Ship-to party site,
             config: {meta: {aliases: [fulfilllineshiptopartysiteid]}}}
          - {name: supplier_id, data_type: id, description: The supplier of a drop shipment,
             config: {meta: {aliases: [fulfilllinesupplierid]}}}
          - {name: ordered_qty, data_type: number, description: "Quantity ordered, net of cancellations; positive on a return",
             config: {meta: {aliases: [fulfilllineorderedqty]}}}
          - {name: canceled_qty, data_type: number, description: Quantity cancelled,
             config: {meta: {aliases: [fulfilllinecanceledqty]}}}
          - {name: shipped_qty, data_type: number, description: Quantity shipped,
             config: {meta: {aliases: [fulfilllineshippedqty]}}}
          - {name: rma_delivered_qty, data_type: number, description: Quantity that has come back,
             config: {meta: {aliases: [fulfilllinermadeliveredqty]}}}
          - {name: fulfilled_qty, data_type: number, description: "Quantity fulfilled, shipped or not",
             config: {meta: {aliases: [fulfilllinefulfilledqty]}}}
          - {name: ordered_uom, data_type: text, description: Unit of the quantities,
             config: {meta: {aliases: [fulfilllineordereduom]}}}
          - {name: unit_selling_price, data_type: number, description: Price of one ordered unit,
             config: {meta: {aliases: [fulfilllineunitsellingprice]}}}
          - {name: extended_amount, data_type: number, description: Net value,
             config: {meta: {aliases: [fulfilllineextendedamount]}}}
          - {name: fulfill_tolerance_above, data_type: number, description: "Over-shipment allowed, in percent",
             config: {meta: {aliases: [fulfilllinefulfilltoleranceabove]}}}
          - {name: fulfill_tolerance_below, data_type: number, description: "Under-shipment allowed, in percent",
             config: {meta: {aliases: [fulfilllinefulfilltolerancebelow]}}}
          - {name: request_ship_date, data_type: timestamp, description: Requested ship date,
             config: {meta: {aliases: [fulfilllinerequestshipdate]}}}
          - {name: promise_ship_date, data_type: timestamp, description: Promised ship date,
             config: {meta: {aliases: [fulfilllinepromiseshipdate]}}}
          - {name: schedule_ship_date, data_type: timestamp, description: Scheduled ship date,
             config: {meta: {aliases: [fulfilllinescheduleshipdate]}}}
          - {name: request_arrival_date, data_type: timestamp, description: "Requested arrival date, which can stand in place of the ship date",
             config: {meta: {aliases: [fulfilllinerequestarrivaldate]}}}
          - {name: promise_arrival_date, data_type: timestamp, description: Promised arrival date,
             config: {meta: {aliases: [fulfilllinepromisearrivaldate]}}}
          - {name: schedule_arrival_date, data_type: timestamp, description: Scheduled arrival date,
             config: {meta: {aliases: [fulfilllineschedulearrivaldate]}}}
          - {name: actual_ship_date, data_type: timestamp, description: When it shipped,
             config: {meta: {aliases: [fulfilllineactualshipdate]}}}
          - {name: fulfillment_date, data_type: timestamp, description: When it was fulfilled,
             config: {meta: {aliases: [fulfilllinefulfillmentdate]}}}
          - {name: open_flag, data_type: flag, description: The line is open,
             config: {meta: {aliases: [fulfilllineopenflag]}}}
          - {name: canceled_flag, data_type: flag, description: The line is cancelled,
             config: {meta: {aliases: [fulfilllinecanceledflag]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [fulfilllinelastupdatedate]}}}

      - name: wsh_delivery_details
        description: Shipment lines, shipped or not.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.WshBiccExtractAM.DeliveryLineExtractPVO]
            key: [delivery_detail_id]
            identity: [delivery_detail_id]
            required: [shipped_quantity]
            warn_if_absent: [source_shipment_id, source_line_type, released_status, requested_quantity_uom]
            control_total: shipped_quantity
        columns:
          - {name: delivery_detail_id, data_type: id, description: Shipment line,
             config: {meta: {aliases: [deliverylinepeodeliverydetailid]}}}
          - {name: source_shipment_id, data_type: id, description: "Fulfillment line, on a sales order",
             config: {meta: {aliases: [deliverylinepeosourceshipmentid]}}}
          - {name: source_line_type, data_type: text, description: Kind of order that it ships,
             config: {meta: {aliases: [deliverylinepeosourcelinetype]}}}
          - {name: released_status, data_type: text, description: "C is shipped, Y staged, B backordered, D cancelled",
             config: {meta: {aliases: [deliverylinepeoreleasedstatus]}}}
          - {name: inventory_item_id, data_type: id, description: Item,
             config: {meta: {aliases: [deliverylinepeoinventoryitemid]}}}
          - {name: organization_id, data_type: id, description: Warehouse,
             config: {meta: {aliases: [deliverylinepeoorganizationid]}}}
          - {name: shipped_quantity, data_type: number, description: Quantity shipped,
             config: {meta: {aliases: [deliverylinepeoshippedquantity]}}}
          - {name: requested_quantity_uom, data_type: text, description: Unit of the quantity,
             config: {meta: {aliases: [deliverylinepeorequestedquantityuom]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [deliverylinepeolastupdatedate]}}}

      - name: ra_customer_trx_all
        description: Invoices, credit memos and debit memos.
        config:
          meta:
            never_deleted: true
            aliases: [FscmTopModelAM.FinExtractAM.ArBiccExtractAM.TransactionHeaderExtractPVO]
            key: [customer_trx_id]
            identity: [customer_trx_id]
            tenant: org_id
            block_if_absent: [complete_flag]
            warn_if_absent: [trx_class, bill_to_customer_id, exchange_rate, cust_trx_type_seq_id,
              previous_customer_trx_id]
        columns:
          - {name: customer_trx_id, data_type: id, description: Transaction,
             config: {meta: {aliases: [racustomertrxcustomertrxid]}}}
          - {name: trx_number, data_type: document, description: Transaction number,
             config: {meta: {aliases: [racustomertrxtrxnumber]}}}
          - {name: trx_date, data_type: date, description: Transaction date,
             config: {meta: {aliases: [racustomertrxtrxdate]}}}
          - {name: trx_class, data_type: text, description: "INV, CM, ONACC or DM",
             config: {meta: {aliases: [racustomertrxtrxclass]}}}
          - {name: cust_trx_type_seq_id, data_type: id, description: Transaction type,
             config: {meta: {aliases: [racustomertrxcusttrxtypeseqid]}}}
          - {name: previous_customer_trx_id, data_type: id, description: The transaction that a credit memo credits,
             config: {meta: {aliases: [racustomertrxpreviouscustomertrxid]}}}
          - {name: org_id, data_type: id, description: Business unit,
             config: {meta: {aliases: [racustomertrxorgid]}}}
          - {name: bill_to_customer_id, data_type: id, description: Bill-to account,
             config: {meta: {aliases: [racustomertrxbilltocustomerid]}}}
          - {name: invoice_currency_code, data_type: currency, description: Currency,
             config: {meta: {aliases: [racustomertrxinvoicecurrencycode]}}}
          - {name: exchange_rate, data_type: number, description: Rate to the ledger's currency,
             config: {meta: {aliases: [racustomertrxexchangerate]}}}
          - {name: complete_flag, data_type: flag, description: The transaction is complete,
             config: {meta: {aliases: [racustomertrxcompleteflag]}}}
          - {name: status_trx, data_type: text, description: "Status, which is only a label; VD is void",
             config: {meta: {aliases: [racustomertrxstatustrx]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [racustomertrxlastupdatedate]}}}

      - name: ra_cust_trx_types_all
        description: Transaction types.
        config:
          meta:
            aliases: [FscmTopModelAM.FinExtractAM.ArBiccExtractAM.TransactionTypeExtractPVO]
            key: [cust_trx_type_seq_id]
            identity: [cust_trx_type_seq_id]
            required: [post_to_gl]
        columns:
          - {name: cust_trx_type_seq_id, data_type: id, description: Transaction type,
             config: {meta: {aliases: [racusttrxtypecusttrxtypeseqid]}}}
          - {name: name, data_type: text, description: Name,
             config: {meta: {aliases: [racusttrxtypename]}}}
          - {name: description, data_type: text, description: Description,
             config: {meta: {aliases: [racusttrxtypedescription]}}}
          - {name: post_to_gl, data_type: flag, description: Transactions of the type go to the ledger,
             config: {meta: {aliases: [racusttrxtypeposttogl]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [racusttrxtypelastupdatedate]}}}

      - name: ra_cust_trx_line_gl_dist_all
        description: The accounts that invoice lines go to.
        config:
          meta:
            aliases: [FscmTopModelAM.FinExtractAM.ArBiccExtractAM.TransactionDistributionExtractPVO]
            key: [cust_trx_line_gl_dist_id]
            identity: [cust_trx_line_gl_dist_id]
            required: [customer_trx_line_id, account_class]
            only_where_used: true
        columns:
          - {name: cust_trx_line_gl_dist_id, data_type: id, description: Distribution,
             config: {meta: {aliases: [racusttrxlinegldistcusttrxlinegldistid]}}}
          - {name: customer_trx_line_id, data_type: id, description: Invoice line,
             config: {meta: {aliases: [racusttrxlinegldistcustomertrxlineid]}}}
          - {name: account_class, data_type: text, description: "The kind of account, such as REV, UNEARN or ORA_PREPAYMENT",
             config: {meta: {aliases: [racusttrxlinegldistaccountclass]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [racusttrxlinegldistlastupdatedate]}}}

      - name: ra_customer_trx_lines_all
        description: Invoice lines, with tax and freight lines among them.
        config:
          meta:
            never_deleted: true
            aliases: [FscmTopModelAM.FinExtractAM.ArBiccExtractAM.TransactionLineExtractPVO]
            key: [customer_trx_line_id]
            identity: [customer_trx_line_id]
            required: [extended_amount]
            block_if_absent: [line_type]
            warn_if_absent: [customer_trx_id, inventory_item_id, quantity_invoiced, quantity_credited, uom_code,
              interface_line_context, prepay_customer_trx_line_id]
            control_total: extended_amount
        columns:
          - {name: customer_trx_line_id, data_type: id, description: Line,
             config: {meta: {aliases: [racustomertrxlinecustomertrxlineid]}}}
          - {name: customer_trx_id, data_type: id, description: Transaction,
             config: {meta: {aliases: [racustomertrxlinecustomertrxid]}}}
          - {name: line_number, data_type: integer, description: Line number,
             config: {meta: {aliases: [racustomertrxlinelinenumber]}}}
          - {name: line_type, data_type: text, description: "LINE, TAX or FREIGHT",
             config: {meta: {aliases: [racustomertrxlinelinetype]}}}
          - {name: prepay_customer_trx_line_id, data_type: id, description: The prepayment line that this line applies,
             config: {meta: {aliases: [racustomertrxlineprepaycustomertrxlineid]}}}
          - {name: inventory_item_id, data_type: id, description: Item,
             config: {meta: {aliases: [racustomertrxlineinventoryitemid]}}}
          - {name: warehouse_id, data_type: id, description: Warehouse,
             config: {meta: {aliases: [racustomertrxlinewarehouseid]}}}
          - {name: quantity_invoiced, data_type: number, description: Quantity invoiced,
             config: {meta: {aliases: [racustomertrxlinequantityinvoiced]}}}
          - {name: quantity_credited, data_type: number, description: "Quantity credited, negative",
             config: {meta: {aliases: [racustomertrxlinequantitycredited]}}}
          - {name: uom_code, data_type: text, description: Unit of the quantities,
             config: {meta: {aliases: [racustomertrxlineuomcode]}}}
          - {name: unit_selling_price, data_type: number, description: Price of one unit,
             config: {meta: {aliases: [racustomertrxlineracustomertrxlineunitsellingprice]}}}
          - {name: extended_amount, data_type: number, description: Value; negative on a credit,
             config: {meta: {aliases: [racustomertrxlineextendedamount]}}}
          - {name: interface_line_context, data_type: text, description: DOO if the line comes from a sales order,
             config: {meta: {aliases: [racustomertrxlineinterfacelinecontext]}}}
          - {name: interface_line_attribute5, data_type: document, description: "Fulfillment line, in the context DOO",
             config: {meta: {aliases: [racustomertrxlineinterfacelineattribute5]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [racustomertrxlinelastupdatedate]}}}

      - name: ar_payment_schedules_all
        description: The instalments of receivables transactions, and receipts.
        config:
          meta:
            aliases: [FscmTopModelAM.FinExtractAM.ArBiccExtractAM.PaymentScheduleExtractPVO]
            key: [payment_schedule_id]
            identity: [payment_schedule_id]
            required: [customer_trx_id, amount_line_items_original]
        columns:
          - {name: payment_schedule_id, data_type: id, description: Instalment,
             config: {meta: {aliases: [arpaymentschedulepaymentscheduleid]}}}
          - {name: customer_trx_id, data_type: id, description: Transaction; empty on a receipt,
             config: {meta: {aliases: [arpaymentschedulecustomertrxid]}}}
          - {name: amount_line_items_original, data_type: number, description: "The instalment's share of the lines, without tax and freight",
             config: {meta: {aliases: [arpaymentscheduleamountlineitemsoriginal]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [arpaymentschedulelastupdatedate]}}}

      - name: po_headers_all
        description: Purchase orders and agreements.
        config:
          meta:
            aliases: [FscmTopModelAM.PrcExtractAM.PoBiccExtractAM.PurchasingDocumentHeaderExtractPVO]
            key: [po_header_id]
            identity: [po_header_id]
            tenant: req_bu_id
            warn_if_absent: [document_status, vendor_id, rate]
        columns:
          - {name: po_header_id, data_type: id, description: Document,
             config: {meta: {aliases: [poheaderid]}}}
          - {name: segment1, data_type: document, description: Document number}
          - {name: type_lookup_code, data_type: text, description: STANDARD is an order; BLANKET and CONTRACT are agreements,
             config: {meta: {aliases: [typelookupcode]}}}
          - {name: document_status, data_type: text, description: Status,
             config: {meta: {aliases: [documentstatus]}}}
          - {name: vendor_id, data_type: id, description: Supplier,
             config: {meta: {aliases: [vendorid]}}}
          - {name: prc_bu_id, data_type: id, description: Business unit that buys,
             config: {meta: {aliases: [prcbuid]}}}
          - {name: req_bu_id, data_type: id, description: Business unit that requests,
             config: {meta: {aliases: [reqbuid]}}}
          - {name: soldto_le_id, data_type: id, description: Sold-to legal entity,
             config: {meta: {aliases: [soldtoleid]}}}
          - {name: currency_code, data_type: currency, description: Currency,
             config: {meta: {aliases: [currencycode]}}}
          - {name: rate, data_type: number, description: Rate to the ledger's currency}
          - {name: creation_date, data_type: timestamp, description: When the document was created,
             config: {meta: {aliases: [creationdate]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: po_lines_all
        description: Purchase order and agreement lines.
        config:
          meta:
            aliases: [FscmTopModelAM.PrcExtractAM.PoBiccExtractAM.PurchasingDocumentLineExtractPVO]
            key: [po_line_id]
            identity: [po_line_id]
            warn_if_absent: [item_id, uom_code, unit_price]
        columns:
          - {name: po_line_id, data_type: id, description: Line,
             config: {meta: {aliases: [polineid]}}}
          - {name: po_header_id, data_type: id, description: Document,
             config: {meta: {aliases: [poheaderid]}}}
          - {name: line_num, data_type: integer, description: Line number,
             config: {meta: {aliases: [linenum]}}}
          - {name: item_id, data_type: id, description: Item; empty on an expense line,
             config: {meta: {aliases: [itemid]}}}
          - {name: uom_code, data_type: text, description: Unit,
             config: {meta: {aliases: [uomcode]}}}
          - {name: unit_price, data_type: number, description: Price of one unit,
             config: {meta: {aliases: [unitprice]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: po_line_locations_all
        description: Purchase order schedules, and the price breaks of agreements.
        config:
          meta:
            aliases: [FscmTopModelAM.PrcExtractAM.PoBiccExtractAM.PurchasingDocumentLineLocationExtractPVO]
            key: [line_location_id]
            identity: [line_location_id]
            required: [quantity]
            warn_if_absent: [shipment_type, schedule_status, cancel_flag, quantity_received, quantity_cancelled,
              price_override, amount, amount_cancelled, need_by_date]
            control_total: quantity
        columns:
          - {name: line_location_id, data_type: id, description: Schedule,
             config: {meta: {aliases: [linelocationid]}}}
          - {name: po_line_id, data_type: id, description: Line,
             config: {meta: {aliases: [polineid]}}}
          - {name: po_header_id, data_type: id, description: Document,
             config: {meta: {aliases: [poheaderid]}}}
          - {name: shipment_num, data_type: integer, description: Number within the line,
             config: {meta: {aliases: [shipmentnum]}}}
          - {name: shipment_type, data_type: text, description: "STANDARD, or PRICE BREAK on an agreement",
             config: {meta: {aliases: [shipmenttype]}}}
          - {name: schedule_status, data_type: text, description: Status,
             config: {meta: {aliases: [schedulestatus]}}}
          - {name: cancel_flag, data_type: flag, description: The schedule is cancelled,
             config: {meta: {aliases: [cancelflag]}}}
          - {name: ship_to_organization_id, data_type: id, description: Warehouse,
             config: {meta: {aliases: [shiptoorganizationid]}}}
          - {name: quantity, data_type: number, description: "Quantity ordered, with what was cancelled"}
          - {name: quantity_received, data_type: number, description: "Quantity received, net of returns",
             config: {meta: {aliases: [quantityreceived]}}}
          - {name: quantity_cancelled, data_type: number, description: Quantity cancelled,
             config: {meta: {aliases: [quantitycancelled]}}}
          - {name: price_override, data_type: number, description: "Price of one unit, which beats the line's",
             config: {meta: {aliases: [priceoverride]}}}
          - {name: amount, data_type: number, description: Value of a fixed-price service}
          - {name: amount_cancelled, data_type: number, description: Value cancelled of a fixed-price service,
             config: {meta: {aliases: [amountcancelled]}}}
          - {name: qty_rcv_tolerance, data_type: number, description: "Over-receipt allowed, in percent",
             config: {meta: {aliases: [qtyrcvtolerance]}}}
          - {name: receive_close_tolerance, data_type: number, description: "Shortfall at which the schedule closes, in percent",
             config: {meta: {aliases: [receiveclosetolerance]}}}
          - {name: need_by_date, data_type: timestamp, description: Requested delivery date,
             config: {meta: {aliases: [needbydate]}}}
          - {name: promised_date, data_type: timestamp, description: Promised delivery date,
             config: {meta: {aliases: [promiseddate]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: rcv_transactions
        description: Receiving transactions, several per receipt. The view object adds the receipt's header and line.
        config:
          meta:
            never_deleted: true
            aliases: [FscmTopModelAM.ScmExtractAM.RcvBiccExtractAM.ReceivingReceiptTransactionExtractPVO]
            key: [transaction_id]
            identity: [transaction_id]
            required: [primary_quantity, transaction_type]
            warn_if_absent: [parent_transaction_id, source_document_code, po_line_location_id, po_unit_price, amount,
                             currency_conversion_rate]
            control_total: primary_quantity
        columns:
          - {name: transaction_id, data_type: id, description: Transaction,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeotransactionid]}}}
          - {name: transaction_type, data_type: text, description: "RECEIVE, DELIVER, CORRECT, RETURN TO VENDOR and others",
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeotransactiontype]}}}
          - {name: parent_transaction_id, data_type: id, description: Transaction that it follows or corrects,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeoparenttransactionid]}}}
          - {name: transaction_date, data_type: timestamp, description: When it happened,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeotransactiondate]}}}
          - {name: source_document_code, data_type: text, description: PO for a purchase,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeosourcedocumentcode]}}}
          - {name: po_line_location_id, data_type: id, description: Purchase order schedule,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeopolinelocationid]}}}
          - {name: organization_id, data_type: id, description: Warehouse,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeoorganizationid]}}}
          - {name: primary_quantity, data_type: number, description: Quantity in the primary unit; signed only on a correction,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeoprimaryquantity]}}}
          - {name: primary_uom_code, data_type: text, description: Primary unit,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeoprimaryuomcode]}}}
          - {name: quantity, data_type: number, description: Quantity as entered,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeoquantity]}}}
          - {name: uom_code, data_type: text, description: Unit as entered,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeouomcode]}}}
          - {name: po_unit_price, data_type: number, description: Price of one unit of the order,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeopounitprice]}}}
          - {name: amount, data_type: number, description: Value received of a fixed-price service,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeoamount]}}}
          - {name: currency_code, data_type: currency, description: Currency,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeocurrencycode]}}}
          - {name: currency_conversion_rate, data_type: number, description: Rate to the ledger's currency,
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeocurrencyconversionrate]}}}
          - {name: item_id, data_type: id, description: "Item, from RCV_SHIPMENT_LINES",
             config: {meta: {aliases: [rcvngshpmntreceiptlinepeoitemid]}}}
          - {name: line_num, data_type: integer, description: "Receipt line, from RCV_SHIPMENT_LINES",
             config: {meta: {aliases: [rcvngshpmntreceiptlinepeolinenum]}}}
          - {name: receipt_num, data_type: document, description: "Receipt number, from RCV_SHIPMENT_HEADERS",
             config: {meta: {aliases: [rcvngshpmntreceipthdrpeoreceiptnum]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [rcvngrcpttrnsctnextrctpeolastupdatedate]}}}

      - name: inv_material_txns
        description: Inventory transactions, physical and logical.
        config:
          meta:
            never_deleted: true
            aliases: [FscmTopModelAM.ScmExtractAM.InvBiccExtractAM.InventoryTransactionDetailExtractPVO]
            key: [transaction_id]
            identity: [transaction_id]
            required: [primary_quantity]
            block_if_absent: [transaction_action_id]
            warn_if_absent: [inventory_item_id, transaction_source_type_id, logical_transaction, owning_tp_type]
            control_total: primary_quantity
        columns:
          - {name: transaction_id, data_type: id, description: Transaction,
             config: {meta: {aliases: [inventorytransactionpeotransactionid]}}}
          - {name: inventory_item_id, data_type: id, description: Item,
             config: {meta: {aliases: [inventorytransactionpeoinventoryitemid]}}}
          - {name: organization_id, data_type: id, description: Warehouse,
             config: {meta: {aliases: [inventorytransactionpeoorganizationid]}}}
          - {name: subinventory_code, data_type: text, description: Subinventory,
             config: {meta: {aliases: [inventorytransactionpeosubinventorycode]}}}
          - {name: transaction_date, data_type: timestamp, description: When it happened,
             config: {meta: {aliases: [inventorytransactionpeotransactiondate]}}}
          - {name: transaction_type_id, data_type: id, description: Transaction type,
             config: {meta: {aliases: [inventorytransactionpeotransactiontypeid]}}}
          - {name: transaction_action_id, data_type: id, description: Action,
             config: {meta: {aliases: [inventorytransactionpeotransactionactionid]}}}
          - {name: transaction_source_type_id, data_type: id, description: Kind of document behind it,
             config: {meta: {aliases: [inventorytransactionpeotransactionsourcetypeid]}}}
          - {name: primary_quantity, data_type: number, description: Signed quantity in the organization's primary unit,
             config: {meta: {aliases: [inventorytransactionpeoprimaryquantity]}}}
          - {name: transaction_quantity, data_type: number, description: Signed quantity as entered,
             config: {meta: {aliases: [inventorytransactionpeotransactionquantity]}}}
          - {name: transaction_uom, data_type: text, description: Unit as entered,
             config: {meta: {aliases: [inventorytransactionpeotransactionuom]}}}
          - {name: logical_transaction, data_type: yes_no, description: "It exists for accounting only; 1 is yes, 2 no",
             config: {meta: {aliases: [inventorytransactionpeologicaltransaction]}}}
          - {name: transfer_organization_id, data_type: id, description: The organization at the other end of a transfer,
             config: {meta: {aliases: [inventorytransactionpeotransferorganizationid]}}}
          - {name: fob_point, data_type: id, description: "1 where the receiver owns goods in transit, 2 where the sender does",
             config: {meta: {aliases: [inventorytransactionpeofobpoint]}}}
          - {name: transfer_transaction_id, data_type: id, description: The other side of a transfer,
             config: {meta: {aliases: [inventorytransactionpeotransfertransactionid]}}}
          - {name: picking_line_id, data_type: id, description: Shipment line,
             config: {meta: {aliases: [inventorytransactionpeopickinglineid]}}}
          - {name: owning_tp_type, data_type: document, description: Kind of owner,
             config: {meta: {aliases: [inventorytransactionpeoowningtptype]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [inventorytransactionpeolastupdatedate]}}}

      - name: inv_onhand_quantities_detail
        description: Current stock, in receipt layers. A used-up layer is deleted.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.InvBiccExtractAM.InventoryOnhandExtractPVO]
            key: [onhand_quantities_id]
            identity: [onhand_quantities_id]
            required: [primary_transaction_quantity]
            warn_if_absent: [inventory_item_id, owning_type]
            control_total: primary_transaction_quantity
            empties_by_nature: true
        columns:
          - {name: onhand_quantities_id, data_type: id, description: Layer,
             config: {meta: {aliases: [invonhandquantitypeoonhandquantitiesid]}}}
          - {name: inventory_item_id, data_type: id, description: Item,
             config: {meta: {aliases: [invonhandquantitypeoinventoryitemid]}}}
          - {name: organization_id, data_type: id, description: Warehouse,
             config: {meta: {aliases: [invonhandquantitypeoorganizationid]}}}
          - {name: subinventory_code, data_type: text, description: Subinventory,
             config: {meta: {aliases: [invonhandquantitypeosubinventorycode]}}}
          - {name: lot_number, data_type: text, description: Lot,
             config: {meta: {aliases: [invonhandquantitypeolotnumber]}}}
          - {name: primary_transaction_quantity, data_type: number, description: Quantity in the organization's primary unit,
             config: {meta: {aliases: [invonhandquantitypeoprimarytransactionquantity]}}}
          - {name: owning_type, data_type: document, description: Kind of owner,
             config: {meta: {aliases: [invonhandquantitypeoowningtype]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [invonhandquantitypeolastupdatedate]}}}

      - name: inv_supply
        description: What is on order or on its way now. A row is deleted once its goods are delivered.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.InvBiccExtractAM.InventorySupplyExtractPVO]
            key: [supply_type_code, supply_source_id]
            identity: [supply_type_code, supply_source_id]
            required: [item_id, to_organization_id, intransit_owning_org_id, to_org_primary_quantity]
            warn_if_absent: [destination_type_code]
            control_total: to_org_primary_quantity
            only_where_used: true
            empties_by_nature: true
        columns:
          - {name: supply_type_code, data_type: text, description: "REQ, PO, SHIPMENT or RECEIVING",
             config: {meta: {aliases: [inventorysupplypeosupplytypecode]}}}
          - {name: supply_source_id, data_type: id, description: The line or transaction of that type,
             config: {meta: {aliases: [inventorysupplypeosupplysourceid]}}}
          - {name: item_id, data_type: id, description: Item,
             config: {meta: {aliases: [inventorysupplypeoitemid]}}}
          - {name: to_organization_id, data_type: id, description: The organization that receives it,
             config: {meta: {aliases: [inventorysupplypeotoorganizationid]}}}
          - {name: intransit_owning_org_id, data_type: id, description: The organization that owns it on its way. Empty if it comes from a supplier,
             config: {meta: {aliases: [inventorysupplypeointransitowningorgid]}}}
          - {name: destination_type_code, data_type: text, description: "INVENTORY, EXPENSE or SHOP FLOOR",
             config: {meta: {aliases: [inventorysupplypeodestinationtypecode]}}}
          - {name: to_org_primary_quantity, data_type: number, description: "What is to come, in the receiver's primary unit",
             config: {meta: {aliases: [inventorysupplypeotoorgprimaryquantity]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [inventorysupplypeolastupdatedate]}}}

      - name: gl_daily_rates
        description: Exchange rates, per day and type.
        config:
          meta:
            aliases: [FscmTopModelAM.FinExtractAM.GlBiccExtractAM.DailyRateExtractPVO]
            key: [from_currency, to_currency, conversion_date, conversion_type]
            identity: [from_currency]
            required: [conversion_rate]
        columns:
          - {name: from_currency, data_type: currency, description: From currency,
             config: {meta: {aliases: [dailyratefromcurrency]}}}
          - {name: to_currency, data_type: currency, description: To currency,
             config: {meta: {aliases: [dailyratetocurrency]}}}
          - {name: conversion_date, data_type: date, description: Day,
             config: {meta: {aliases: [dailyrateconversiondate]}}}
          - {name: conversion_type, data_type: text, description: Rate type,
             config: {meta: {aliases: [dailyrateconversiontype]}}}
          - {name: conversion_rate, data_type: number, description: Units of the to currency for one of the from currency,
             config: {meta: {aliases: [dailyrateconversionrate]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [dailyratelastupdatedate]}}}

      - name: rcs_uom_std_conversions_v
        description: Unit conversions that hold for every item.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.ScmRcsBiccExtractAM.StandardUOMConversionsExtractPVO]
            key: [transaction_uom_code, primary_uom_code]
            identity: [transaction_uom_code]
            required: [conversion_rate]
            holds_scale: true
        columns:
          - {name: transaction_uom_code, data_type: text, description: Unit to convert from,
             config: {meta: {aliases: [transactionuomcode]}}}
          - {name: primary_uom_code, data_type: text, description: Unit to convert to,
             config: {meta: {aliases: [primaryuomcode]}}}
          - {name: conversion_rate, data_type: number, description: Primary units in one transaction unit,
             config: {meta: {aliases: [conversionrate]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: rcs_item_uom_conversions
        description: Unit conversions of one item, which beat the standard ones.
        config:
          meta:
            aliases: [FscmTopModelAM.ScmExtractAM.ScmRcsBiccExtractAM.ItemSpecificUOMConversionsExtractPVO]
            key: [item_uom_conv_id]
            identity: [item_uom_conv_id]
            required: [conversion_rate]
            holds_scale: true
            warn_if_absent: [inventory_item_id, transaction_uom_code, primary_uom_code]
        columns:
          - {name: item_uom_conv_id, data_type: id, description: Conversion,
             config: {meta: {aliases: [itemuomconvid]}}}
          - {name: inventory_item_id, data_type: id, description: Item,
             config: {meta: {aliases: [inventoryitemid]}}}
          - {name: transaction_uom_code, data_type: text, description: Unit to convert from,
             config: {meta: {aliases: [transactionuomcode]}}}
          - {name: primary_uom_code, data_type: text, description: Unit to convert to,
             config: {meta: {aliases: [primaryuomcode]}}}
          - {name: conversion_rate, data_type: number, description: Primary units in one transaction unit,
             config: {meta: {aliases: [conversionrate]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: fnd_lookup_values_tl
        description: Texts of codes, per language.
        config:
          meta:
            aliases: [FscmTopModelAM.AnalyticsServiceAM.LookupValuesTLPVO]
            key: [lookup_type, lookup_code, view_application_id, set_id, language]
            identity: [lookup_type]
            language: language
        columns:
          - {name: lookup_type, data_type: text, description: List of codes,
             config: {meta: {aliases: [lookuptype]}}}
          - {name: lookup_code, data_type: text, description: Code,
             config: {meta: {aliases: [lookupcode]}}}
          - {name: view_application_id, data_type: id, description: Application whose view shows the list,
             config: {meta: {aliases: [viewapplicationid]}}}
          - {name: set_id, data_type: id, description: Reference data set; 0 is the common set,
             config: {meta: {aliases: [setid]}}}
          - {name: language, data_type: language, description: Language}
          - {name: meaning, data_type: text, description: Text}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}

      - name: fnd_setid_assignments
        description: Which reference data set a business unit uses for each kind of data.
        config:
          meta:
            aliases: [FscmTopModelAM.AnalyticsServiceAM.SetIdAssignmentsPVO]
            key: [reference_group_name, determinant_type, determinant_value]
            identity: [reference_group_name]
        columns:
          - {name: reference_group_name, data_type: text, description: Kind of data,
             config: {meta: {aliases: [referencegroupname]}}}
          - {name: determinant_type, data_type: text, description: BU for a business unit,
             config: {meta: {aliases: [determinanttype]}}}
          - {name: determinant_value, data_type: document, description: "The business unit's id, as text",
             config: {meta: {aliases: [determinantvalue]}}}
          - {name: set_id, data_type: id, description: Reference data set,
             config: {meta: {aliases: [setid]}}}
          - {name: last_update_date, data_type: stamp, description: "Last change, in UTC",
             config: {meta: {aliases: [lastupdatedate]}}}
