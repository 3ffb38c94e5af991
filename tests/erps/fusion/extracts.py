"""Extracts typed by hand, each with only some tables and columns.

Some have BICC's attribute headers and some have the tables' column names.
"""

ITEMS = {
    "inv_org_parameters": """
        ORGANIZATION_ID,ORGANIZATION_CODE,MASTER_ORGANIZATION_ID,BUSINESS_UNIT_ID,INVENTORY_FLAG
        9,000,9,,N
        1,001,9,204,Y
        2,002,9,204,Y
        3,003,9,205,Y
    """,
    # Organization 3 keeps item 55 in cases.
    "egp_system_items_b": """
        INVENTORY_ITEM_ID,ORGANIZATION_ID,VERSION_ID,ACD_TYPE,ITEM_NUMBER,ITEM_TYPE,PRIMARY_UOM_CODE,INVENTORY_ITEM_STATUS_CODE,TEMPLATE_ITEM_FLAG
        55,1,-1,PROD,00750312,FG,Ea,Inactive,N
        55,2,-1,PROD,00750312,FG,Ea,Active,N
        55,3,-1,PROD,00750312,FG,zzx,Active,N
        55,9,-1,PROD,00750312,FG,Ea,Active,N
        55,9,77,CHANGE,PENDING,FG,KG,Active,N
        56,9,-1,PROD,B-2,ZZ,Ea,Inactive,N
        57,9,-1,PROD,TEMPLATE,FG,Ea,Active,Y
        58,9,78,ADD,UNRELEASED,FG,Ea,Active,N
    """,
    "rcs_uom_std_conversions_v": """
        TRANSACTIONUOMCODE,PRIMARYUOMCODE,CONVERSIONRATE
        zzx,Ea,12
        zzp,Ea,100
    """,
    "rcs_item_uom_conversions": """
        ITEMUOMCONVID,INVENTORYITEMID,TRANSACTIONUOMCODE,PRIMARYUOMCODE,CONVERSIONRATE
        1,55,zzx,Ea,24
        2,55,zzx,Ea,24
        3,55,zzp,Ea,200
        4,55,zzp,Ea,300
    """,
}

BOOKS = {
    "fun_all_business_units_v": """
        BUSINESSUNITID,BUSINESSUNITNAME,BUSINESSUNITPRIMARYLEDGERID
        204,Vision US,1
        205,Vision Germany,2
    """,
    "gl_ledgers": """
        LEDGERLEDGERID,LEDGERCURRENCYCODE
        1,USD
        2,EUR
    """,
    "gl_daily_rates": """
        DAILYRATEFROMCURRENCY,DAILYRATETOCURRENCY,DAILYRATECONVERSIONDATE,DAILYRATECONVERSIONTYPE,DAILYRATECONVERSIONRATE
        EUR,USD,2026-01-02,Corporate,1.1
        EUR,USD,2026-01-02,Spot,1.3
        EUR,USD,2026-01-06,Corporate,1.2
        GBP,USD,2026-01-06,Corporate,0
    """,
}

NAMES = {
    "egp_system_items_tl": """
        ItemTranslationPEOInventoryItemId,ItemTranslationPEOOrganizationId,ItemTranslationPEOLanguage,ItemTranslationPEODescription
        55,9,US,Hinge
        55,9,D,Scharnier
        55,1,US,Hinge
    """,
    "fnd_lookup_values_tl": """
        LOOKUPTYPE,LOOKUPCODE,VIEWAPPLICATIONID,SETID,LANGUAGE,MEANING
        EGP_ITEM_TYPE,FG,0,0,US,Finished good
        EGP_ITEM_TYPE,FG,0,0,D,Fertigerzeugnis
        EGP_ITEM_TYPE,FG,660,0,US,Another application's
        EGP_ITEM_TYPE,FG,0,31,US,Another set's
        FREIGHT,FG,0,0,US,Another list's
    """,
}

SALES = {
    **ITEMS,
    **BOOKS,
    **NAMES,
    "hz_parties": """
        PARTYID,PARTYNAME
        7,Acme
    """,
    "hz_cust_accounts": """
        CUSTACCOUNTID,PARTYID,ACCOUNTNUMBER,CUSTOMERTYPE
        71,7,A-1,R
        7,7,A-2,I
    """,
    "hz_cust_acct_sites_all": """
        CUSTACCTSITEID,CUSTACCOUNTID,SETID,ENDDATE
        1,71,31,4712-12-31
        2,7,31,2026-06-30
        3,71,32,4712-12-31
    """,
    "hz_cust_site_uses_all": """
        SITEUSEID,CUSTACCTSITEID,SITEUSECODE
        11,1,BILL_TO
        12,1,SHIP_TO
        21,2,BILL_TO
        22,2,SHIP_TO
    """,
    "fnd_setid_assignments": """
        REFERENCEGROUPNAME,DETERMINANTTYPE,DETERMINANTVALUE,SETID
        HZ_CUSTOMER_ACCOUNT_SITE,BU,204,31
        HZ_CUSTOMER_ACCOUNT_SITE,BU,205,31
        HZ_CUSTOMER_ACCOUNT_SITE,BU,206,31
        HZ_CUSTOMER_ACCOUNT_SITE,BU,207,32
        HZ_CUSTOMER_ACCOUNT_SITE,PU,204,32
        AR_PAYMENT_TERMS,BU,204,32
    """,
    "doo_headers_all": """
        HEADERID,HEADERORDERNUMBER,HEADERCHANGEVERSIONNUMBER,HEADERSUBMITTEDFLAG,HEADERSTATUSCODE,HEADERORGID,HEADERSOLDTOPARTYID,HEADERORDEREDDATE,HEADERTRANSACTIONALCURRENCYCODE,HEADERATTRIBUTE1
        1,100,2,Y,OPEN,204,7,2026-01-05 14:03:22.123456,USD,rush
        2,100,1,Y,DOO_REFERENCE,204,7,2026-01-05 14:03:22.123456,USD,
        3,100,3,N,DOO_DRAFT,204,7,2026-01-05 14:03:22.123456,USD,
        4,101.0,1,Y,OPEN,204,7,2026-01-05 14:03:22.123456,USD,
        5,102,1,Y,OPEN,204,7,2026-01-05 14:03:22.123456,EUR,
        6,103,1,Y,OPEN,204,7,2026-06-01 00:00:00.000000,EUR,
        7,104,1,Y,OPEN,204,7,2026-02-30 00:00:00.000000,USD,
        8,105,1,Y,OPEN,204,7,,USD,
        9,105,2,Y,OPEN,204,7,,USD,
    """,
    "doo_lines_all": """
        LINEID,LINEHEADERID,LINELINENUMBER
        41,4,1
        42,4,2
        43,4,3
        44,4,4
        45,4,5
        46,4,6
        47,4,7
        48,4,8
        49,4,9
        50,4,10
        51,4,11
        52,4,12
    """,
    "doo_fulfill_lines_all": """
        FULFILLLINEID,FULFILLLINEHEADERID,FULFILLLINELINEID,FULFILLLINESPLITFROMFLINEID,FULFILLLINECATEGORYCODE,FULFILLLINESTATUSCODE,FULFILLLINEINVENTORYITEMID,FULFILLLINEFULFILLORGID,FULFILLLINEINVENTORYORGANIZATIONID,FULFILLLINEBILLTOCUSTOMERID,FULFILLLINEBILLTOSITEUSEID,FULFILLLINEORDEREDQTY,FULFILLLINECANCELEDQTY,FULFILLLINESHIPPEDQTY,FULFILLLINERMADELIVEREDQTY,FULFILLLINEORDEREDUOM,FULFILLLINEUNITSELLINGPRICE,FULFILLLINEEXTENDEDAMOUNT,FULFILLLINEACTUALSHIPDATE,FULFILLLINEOPENFLAG
        10,1,11,,ORDER,AWAIT_SHIP,55,1,2,71,,12,,,,Ea,25,300,,Y
        20,2,21,,ORDER,AWAIT_SHIP,55,1,2,71,,10,,,,Ea,25,250,,Y
        30,3,31,,ORDER,CREATED,55,1,2,71,,15,,,,Ea,25,375,,Y
        410,4,41,,ORDER,CLOSED,55,1,2,71,,6,,6,,Ea,25,150,2026-01-08 09:00:00,N
        411,4,41,410,ORDER,AWAIT_SHIP,55,1,2,71,,4,,,,Ea,25,100,,Y
        420,4,42,,ORDER,AWAIT_SHIP,55,1,2,71,,6,4,,,Ea,25,,,Y
        430,4,43,,ORDER,CANCELED,55,1,2,71,,0,10,,,Ea,25,0,,N
        440,4,44,,RETURN,AWAIT_RECEIVING,55,1,2,71,,2,,,1,Ea,25,50,,Y
        450,4,45,,RETURN,AWAIT_RECEIVING,55,1,2,71,,2,,,,Ea,25,-50,,Y
        460,4,46,,ORDER,AWAIT_SHIP,55,1,2,,21,3,,,,zzx,600,1800,,Y
        470,4,47,,ORDER,AWAIT_SHIP,56,1,2,71,,3,,,,zzx,1,3,,Y
        480,4,48,,ORDER,AWAIT_SHIP,55,1,2,71,,3,,,,zzq,1,3,,Y
        490,4,49,,ORDER,AWAIT_SHIP,55,1,2,71,,3,,,,zzp,1,3,,Y
        500,4,50,,ORDER,AWAIT_BILLING,55,1,2,71,,100,,98,,Ea,1,100,,Y
        510,4,51,,ORDER,AWAIT_SHIP,99,1,2,71,,3,,,,zzx,1,3,,Y
        520,4,52,,ORDER,AWAIT_SHIP,55,1,2,71,,ten,,,,Ea,1,10,,Y
        600,5,60,,ORDER,AWAIT_SHIP,55,1,2,71,,1,,,,Ea,100,100,,Y
        610,6,61,,ORDER,AWAIT_SHIP,55,1,2,71,,1,,,,Ea,100,100,,Y
        700,7,70,,ORDER,AWAIT_SHIP,55,1,2,71,,1,,,,Ea,100,100,,Y
        800,8,80,,ORDER,AWAIT_SHIP,55,1,2,71,,5,,,,Ea,1,5,,Y
        900,9,90,,ORDER,AWAIT_SHIP,55,1,2,71,,7,,,,Ea,1,7,,Y
        990,99,99,,ORDER,AWAIT_SHIP,55,1,2,71,,1000,,,,Ea,1,1000,,Y
    """,
    "wsh_delivery_details": """
        DELIVERY_DETAIL_ID,SOURCE_SHIPMENT_ID,SOURCE_LINE_ID,SOURCE_LINE_TYPE,RELEASED_STATUS,INVENTORY_ITEM_ID,ORGANIZATION_ID,SHIPPED_QUANTITY,REQUESTED_QUANTITY_UOM
        1,410,10,SALES_ORDER,C,55,1,6,Ea
        2,411,10,SALES_ORDER,Y,55,1,4,Ea
        3,411,10,TRANSFER_ORDER,C,55,3,2,zzx
        4,411,10,RETURN_TO_SUPPLIER,C,55,1,9,Ea
        5,460,10,SALES_ORDER,C,55,1,24,Ea
    """,
    "inv_material_txns": """
        TRANSACTION_ID,PICKING_LINE_ID,TRANSACTION_DATE,PRIMARY_QUANTITY
        1,3,2026-01-09 10:00:00,-2
    """,
    "ra_customer_trx_all": """
        RACUSTOMERTRXCUSTOMERTRXID,RACUSTOMERTRXTRXNUMBER,RACUSTOMERTRXTRXDATE,RACUSTOMERTRXTRXCLASS,RACUSTOMERTRXORGID,RACUSTOMERTRXBILLTOCUSTOMERID,RACUSTOMERTRXINVOICECURRENCYCODE,RACUSTOMERTRXEXCHANGERATE,RACUSTOMERTRXCOMPLETEFLAG
        1,9001,2026-01-09,INV,204,71,EUR,1.5,Y
        2,9002,2026-01-09,CM,204,71,USD,,Y
        3,9003,2026-01-09,INV,204,71,USD,,N
        4,9004,2026-01-09,BR,204,71,USD,,Y
    """,
    "ra_customer_trx_lines_all": """
        CUSTOMER_TRX_LINE_ID,CUSTOMER_TRX_ID,LINE_TYPE,INVENTORY_ITEM_ID,QUANTITY_INVOICED,QUANTITY_CREDITED,UOM_CODE,RaCustomerTrxLineRaCustomerTrxLineUnitSellingPrice,EXTENDED_AMOUNT,INTERFACE_LINE_CONTEXT,INTERFACE_LINE_ATTRIBUTE5,INTERFACE_LINE_ATTRIBUTE6
        1,1,LINE,55,4,,Ea,25,100,DOO,410,411
        2,1,TAX,,,,,,8,,,
        3,1,FREIGHT,,,,,,5,,,
        4,2,LINE,55,,-2,Ea,25,-50,PROJECTS,410,
        5,3,LINE,55,1,,Ea,25,25,,,
        6,88,LINE,,3,,HR,10,30,,,
        7,4,LINE,,,,,,113,,,
    """,
}

PURCHASING = {
    **ITEMS,
    **BOOKS,
    "hz_parties": """
        PARTY_ID,PARTY_NAME
        7,Not the supplier
        8,Prairie Parts
    """,
    "poz_suppliers": """
        VENDORID,SEGMENT1,PARTYID,ALIASPARTYNAME,ENDDATEACTIVE
        7,1252,8,Something else,2026-04-01
        6,1253,7,,2026-03-01
    """,
    "po_headers_all": """
        POHEADERID,SEGMENT1,TYPELOOKUPCODE,DOCUMENTSTATUS,VENDORID,PRCBUID,REQBUID,CURRENCYCODE1,CURRENCYCODE,RATE,CREATIONDATE
        1,P1,STANDARD,OPEN,7,204,205,JPY,USD,0.8,2026-01-05 08:00:00
        2,P2,BLANKET,OPEN,7,204,,JPY,USD,,2026-01-05 08:00:00
        3,P3,STANDARD,INCOMPLETE,7,204,205,JPY,USD,,2026-01-05 08:00:00
        4,P4,STANDARD,OPEN,7,204,205,JPY,EUR,,2026-01-05 08:00:00
    """,
    "po_lines_all": """
        POLINEID,POHEADERID,LINENUM,ITEMID,UOMCODE,UNITPRICE
        1,1,1,55,Ea,2
        2,1,2,55,zzx,48
        3,1,3,,,
        4,2,1,55,Ea,2
        5,3,1,55,Ea,2
        6,4,1,,HR,50
        7,77,1,55,Ea,2
    """,
    "po_line_locations_all": """
        LINELOCATIONID,POLINEID,SHIPMENTTYPE,SCHEDULESTATUS,SHIPTOORGANIZATIONID,QUANTITY,QUANTITYRECEIVED,QUANTITYCANCELLED,PRICEOVERRIDE,AMOUNT
        11,1,STANDARD,OPEN,1,100,50,20,,
        12,1,STANDARD,CLOSED FOR INVOICING,1,100,,,3,
        13,1,STANDARD,OPEN,1,100,,,,
        14,1,STANDARD,CANCELED,1,10,0,10,,
        15,1,STANDARD,CANCELED,1,10,4,6,,
        16,1,STANDARD,CLOSED FOR RECEIVING,1,10,9,,,
        21,2,STANDARD,OPEN,1,3,1,,,
        31,3,STANDARD,OPEN,1,,,,,500
        41,4,PRICE BREAK,,1,1000,,,1,
        51,5,STANDARD,INCOMPLETE,1,10,,,,
        61,6,STANDARD,OPEN,1,2,,,,
        71,7,STANDARD,OPEN,1,5,,,,
    """,
    "rcv_transactions": """
        RECEIVINGTRANSACTIONPARPEOPRIMARYQUANTITY,RCVNGRCPTTRNSCTNEXTRCTPEOTRANSACTIONID,RCVNGRCPTTRNSCTNEXTRCTPEOTRANSACTIONTYPE,RCVNGRCPTTRNSCTNEXTRCTPEOPARENTTRANSACTIONID,RCVNGRCPTTRNSCTNEXTRCTPEOPRIMARYQUANTITY,RCVNGRCPTTRNSCTNEXTRCTPEOPOLINELOCATIONID,RCVNGRCPTTRNSCTNEXTRCTPEOSOURCEDOCUMENTCODE,RCVNGSHPMNTRECEIPTLINEPEOITEMID,RCVNGSHPMNTRECEIPTLINEPEOQUANTITYRECEIVED
        ,1,RECEIVE,-1,100,12,PO,55,95
        100,2,DELIVER,1,100,12,PO,55,95
        100,3,RETURN TO RECEIVING,2,5,12,PO,55,95
        100,4,RETURN TO VENDOR,1,5,12,PO,55,95
        ,11,RECEIVE,-1,100,13,PO,55,85
        100,12,DELIVER,11,100,13,PO,55,85
        100,13,CORRECT,11,-10,13,PO,55,85
        100,14,CORRECT,12,-10,13,PO,55,85
        100,15,RETURN TO RECEIVING,12,5,13,PO,55,85
        100,16,RETURN TO VENDOR,11,5,13,PO,55,85
        ,21,RECEIVE,-1,24,21,PO,,24
        ,31,RECEIVE,-1,7,,RMA,55,7
        9,41,CORRECT,40,-1,16,PO,55,9
    """,
}

STOCK = {
    **ITEMS,
    "hr_all_organization_units_f": """
        ORGANIZATIONUNITPEOORGANIZATIONID,ORGANIZATIONUNITPEOEFFECTIVESTARTDATE,ORGANIZATIONUNITPEOEFFECTIVEENDDATE,ORGUNITCLASSIFICATIONID,EFFECTIVESTARTDATE,EFFECTIVEENDDATE,ORGANIZATIONUNITTRANSLATIONPEONAME,ORGANIZATIONUNITPEOLASTUPDATEDATE
        1,2020-01-01,2026-06-30,1,1951-01-01,4712-12-31,Seattle,2026-01-01 00:00:00
        1,2020-01-01,2026-06-30,2,1951-01-01,2022-12-31,Seattle,2026-01-01 00:00:00
        1,2020-01-01,2026-06-30,2,2023-01-01,4712-12-31,Seattle,2026-01-01 00:00:00
        1,2026-07-01,4712-12-31,1,1951-01-01,4712-12-31,Tacoma,2026-01-01 00:00:00
        2,2020-01-01,4712-12-31,3,1951-01-01,4712-12-31,Stale,2020-01-01 00:00:00
        2,2020-01-01,2026-03-19,3,1951-01-01,4712-12-31,Closed,2026-03-01 00:00:00
        2,2026-03-20,4712-12-31,3,1951-01-01,4712-12-31,Starts today,2026-03-01 00:00:00
        3,2020-01-01,2026-03-20,4,1951-01-01,4712-12-31,Ends today,2026-03-01 00:00:00
        4,2020-01-01,4712-12-31,5,1951-01-01,4712-12-31,Stale,2020-01-01 00:00:00
        4,2020-01-01,2025-12-31,5,1951-01-01,4712-12-31,Closed for good,2025-12-01 00:00:00
    """,
    "inv_material_txns": """
        TRANSACTION_ID,INVENTORY_ITEM_ID,ORGANIZATION_ID,TRANSACTION_TYPE_ID,TRANSACTION_ACTION_ID,PRIMARY_QUANTITY,LOGICAL_TRANSACTION,OWNING_TP_TYPE
        300000012345678901,55,1,18,27,120,,
        300000012345678902,55,1,33,1,-50,2,
        300000012345678903,55,1,33,1,-50,1,
        300000012345678904,55,1,80,24,70,,
        300000012345678905,55,1,3,3,-48,,
        300000012345678906,55,3,3,3,2,,
        300000012345678907,55,1,18,27,9,,1
        300000012345678908,55,1,17,32,-1,,
    """,
    "inv_onhand_quantities_detail": """
        ONHAND_QUANTITIES_ID,INVENTORY_ITEM_ID,ORGANIZATION_ID,PRIMARY_TRANSACTION_QUANTITY,OWNING_TYPE
        1,55,1,20,
        2,55,1,2,
        3,55,1,9,1
        4,55,3,2,
    """,
}

# Little more than the required columns, with an id that a spreadsheet has spoiled.
BARE = {
    "FscmTopModelAM.ScmExtractAM.DooBiccExtractAM.HeaderExtractPVO": """
        HeaderId
        1
    """,
    "doo_fulfill_lines_all": """
        FulfillLineId,FulfillLineHeaderId,FulfillLineInventoryItemId,FulfillLineOrderedQty,FulfillLineOrderedUom
        10,1,55,12,Ea
        11,1,55,-2,Ea
        12,1,55,3,zzx
        3.00001E+14,1,55,5,Ea
    """,
    "wsh_delivery_details": """
        DELIVERY_DETAIL_ID,SOURCE_SHIPMENT_ID,SHIPPED_QUANTITY,REQUESTED_QUANTITY_UOM
        1,12,2,Ea
        2,66,5,Ea
    """,
    "rcv_transactions": """
        TRANSACTION_ID,TRANSACTION_TYPE,PRIMARY_QUANTITY,PO_LINE_LOCATION_ID
        1,RECEIVE,4,2
        2,,3,
    """,
    "po_line_locations_all": """
        LINE_LOCATION_ID,QUANTITY
        1,8
    """,
}

NO_UNITS = {
    "egp_system_items_b": "INVENTORY_ITEM_ID,ORGANIZATION_ID,PRIMARY_UOM_CODE\n55,1,Ea",
    "rcs_uom_std_conversions_v": "TRANSACTION_UOM_CODE,PRIMARY_UOM_CODE,CONVERSION_RATE\nzzx,Ea,24",
    "doo_fulfill_lines_all": """
        FULFILL_LINE_ID,INVENTORY_ITEM_ID,ORDERED_QTY,ORDERED_UOM
        10,55,3,zzx
    """,
    "ra_customer_trx_lines_all": """
        CUSTOMER_TRX_LINE_ID,INVENTORY_ITEM_ID,QUANTITY_INVOICED,EXTENDED_AMOUNT,INTERFACE_LINE_CONTEXT,INTERFACE_LINE_ATTRIBUTE5
        1,55,2,100,,10
        2,55,2,100,PROJECTS,10
    """,
    "fnd_setid_assignments": """
        REFERENCE_GROUP_NAME,DETERMINANT_TYPE,DETERMINANT_VALUE,SET_ID
        HZ_CUSTOMER_ACCOUNT_SITE,BU,US1,31
        FA_LOCATIONS,AB,CORP BOOK,31
    """,
}

# Documents that lost their lines, drafts that have none yet, and codes that no rule knows.
CUT = {
    "doo_headers_all": """
        header_id,order_number,submitted_flag,status_code
        1,101,Y,OPEN
        2,102,Y,OPEN
        3,103,N,DOO_DRAFT
        4,104,Y,REFERENCE
    """,
    "doo_lines_all": "line_id,header_id\n1,1\n2,1\n3,1",
    "doo_fulfill_lines_all": """
        fulfill_line_id,header_id,line_id,category_code,ordered_qty,shipped_qty,ordered_uom,extended_amount
        1,1,1,ORDER,10,4,Ea,30
        2,1,2,RMA,2,,Ea,6
        3,4,4,ORDER,1,,Ea,9
    """,
    "wsh_delivery_details": """
        delivery_detail_id,source_shipment_id,source_line_type,released_status,shipped_quantity
        1,1,SALES_ORDER,SHIPPED,4
    """,
    "ra_customer_trx_all": """
        customer_trx_id,trx_class,complete_flag
        1,INV,Y
        2,INV,Y
        3,INV,N
        4,INVOICE,Y
    """,
    "po_headers_all": """
        po_header_id,type_lookup_code,document_status
        1,STANDARD,OPEN
        2,STANDARD,OPEN
        3,STANDARD,INCOMPLETE
        4,BLANKET,OPEN
    """,
    "po_line_locations_all": """
        line_location_id,po_line_id,po_header_id,shipment_type,schedule_status,quantity,quantity_received
        1,1,1,STANDARD,OPEN,10,10
        2,1,1,STANDARD,DONE,3,0
    """,
    "ra_customer_trx_lines_all": """
        customer_trx_line_id,customer_trx_id,line_type,extended_amount
        1,1,LINE,100
        2,1,ITEM,200
        3,4,LINE,400
    """,
    "po_lines_all": """
        po_line_id,po_header_id,uom_code,unit_price
        1,1,Ea,5
        2,1,Ea,5
        3,4,Ea,5
    """,
    "rcv_transactions": """
        transaction_id,transaction_type,source_document_code,po_line_location_id,primary_quantity
        1,RECEIPT,PO,1,10
    """,
    "inv_material_txns": """
        transaction_id,transaction_action_id,transfer_transaction_id,primary_quantity
        1,2,2,-5
        3,99,,1
    """,
}

# Nothing says how much was shipped or received.
UNTOLD = {
    "doo_headers_all": "header_id\n1",
    "doo_fulfill_lines_all": "fulfill_line_id,header_id,ordered_qty,ordered_uom\n1,1,10,Ea",
    "po_line_locations_all": "line_location_id,quantity\n1,10",
}

# What could pass for business and is not, or the reverse.
MEANINGS = {
    **ITEMS,
    **BOOKS,
    "gl_ledgers": """
        LEDGERLEDGERID,LEDGERCURRENCYCODE,LEDGERPERIODSETNAME,LEDGERACCOUNTEDPERIODTYPE
        1,USD,Retail,445
    """,
    "gl_periods": """
        PERIOD_SET_NAME,PERIOD_NAME,PERIOD_TYPE,PERIOD_YEAR,PERIOD_NUM,START_DATE,END_DATE,ADJUSTMENT_PERIOD_FLAG
        Retail,P12-25,445,2025,12,2025-12-28,2026-01-31,N
        Retail,Adj-25,445,2025,13,2026-01-31,2026-01-31,Y
        Retail,P01-26,445,2026,1,2026-02-01,2026-02-28,N
    """,
    "hz_cust_accounts": "CUST_ACCOUNT_ID,CUSTOMER_TYPE,CUSTOMER_CLASS_CODE\n7,R,RETAIL",
    "ra_cust_trx_types_all": """
        RACUSTTRXTYPECUSTTRXTYPESEQID,RACUSTTRXTYPENAME,RACUSTTRXTYPEPOSTTOGL
        1,Invoice,Y
        2,Void,N
        3,Advance,Y
        4,Retainer,Y
        5,Credit,Y
        6,Pro forma,N
    """,
    "ra_customer_trx_all": """
        CUSTOMER_TRX_ID,TRX_NUMBER,TRX_DATE,ORG_ID,TRX_CLASS,CUST_TRX_TYPE_SEQ_ID,INVOICE_CURRENCY_CODE,COMPLETE_FLAG,STATUS_TRX,PREVIOUS_CUSTOMER_TRX_ID
        1,A-invoice,2026-01-20,204,INV,1,USD,Y,OP,
        2,A-void,2026-01-20,204,INV,2,USD,Y,VD,
        3,A-pro forma,2026-01-20,204,INV,6,USD,Y,OP,
        4,B-applied,2026-01-02,204,INV,3,USD,Y,OP,
        5,B-of the same type,2026-01-02,204,INV,3,USD,Y,OP,
        6,B-of a listed type,2026-01-02,204,INV,4,USD,Y,OP,
        7,B-credited,2026-01-03,204,CM,5,USD,Y,OP,5
        8,B-invoice,2026-01-20,204,INV,1,USD,Y,OP,
        9,C-goods,2026-01-20,204,INV,1,USD,Y,OP,
        10,C-rebate,2026-01-21,204,CM,5,USD,Y,OP,9
        11,D-cut,2026-01-21,204,INV,1,USD,Y,OP,
    """,
    "ra_customer_trx_lines_all": """
        CUSTOMER_TRX_LINE_ID,CUSTOMER_TRX_ID,LINE_TYPE,QUANTITY_INVOICED,EXTENDED_AMOUNT,PREPAY_CUSTOMER_TRX_LINE_ID
        1,1,LINE,10,1000,
        2,2,LINE,90,9000,
        3,3,LINE,5,500,
        4,4,LINE,1,300,
        5,5,LINE,1,700,
        6,6,LINE,1,5000,
        7,7,LINE,,-100,
        8,8,LINE,10,1000,
        9,8,LINE,,-300,4
        10,9,LINE,1,200,
        11,9,LINE,2,0,
        12,9,FREIGHT,1,15,
        13,9,TAX,,43,
        14,10,LINE,,-20,
        15,11,LINE,1,60,
    """,
    "ar_payment_schedules_all": """
        PAYMENT_SCHEDULE_ID,CUSTOMER_TRX_ID,AMOUNT_LINE_ITEMS_ORIGINAL
        1,1,500
        2,1,500
        3,9,200
        4,11,100
    """,
    "doo_headers_all": """
        HEADER_ID,ORDER_NUMBER,CHANGE_VERSION_NUMBER,SUBMITTED_FLAG,STATUS_CODE,ORG_ID,ORDERED_DATE,TRANSACTIONAL_CURRENCY_CODE
        1,arrive,1,Y,OPEN,204,2026-01-02,USD
        2,ship,1,Y,OPEN,204,2026-01-02,USD
        3,supplier,1,Y,OPEN,204,2026-01-02,USD
        4,X-approval,1,,DOO_APPROVAL_PENDING,204,2026-01-02,USD
        5,X-credit,1,N,DOO_CREDIT_REVIEW_PENDING,204,2026-01-02,USD
        6,X-revised,1,Y,OPEN,204,2026-01-02,USD
        7,X-revised,2,N,DOO_CREDIT_REVIEW_PENDING,204,2026-01-02,USD
    """,
    "doo_fulfill_lines_all": """
        FULFILL_LINE_ID,HEADER_ID,LINE_ID,CATEGORY_CODE,INVENTORY_ITEM_ID,ORDERED_QTY,SHIPPED_QTY,ORDERED_UOM,EXTENDED_AMOUNT,REQUEST_SHIP_DATE,REQUEST_ARRIVAL_DATE,PROMISE_ARRIVAL_DATE,SCHEDULE_SHIP_DATE,SCHEDULE_ARRIVAL_DATE,ACTUAL_SHIP_DATE,SUPPLIER_ID
        1,1,1,ORDER,55,5,5,Ea,50,,2026-01-20,2026-01-20,2026-01-10,2026-01-20,2026-01-19,
        2,2,2,ORDER,55,5,5,Ea,50,2026-01-20,,,2026-01-20,2026-01-30,2026-01-19,
        3,1,3,ORDER,55,5,,Ea,50,,2026-01-20,,,,,
        4,3,4,ORDER,55,7,7,Ea,70,,,,,,2026-01-12,9
        5,3,5,ORDER,55,8,8,Ea,80,,,,,,2026-01-13,9
        6,3,6,ORDER,55,9,,Ea,90,,,,,,,9
        7,4,7,ORDER,55,1,,Ea,10,,,,,,,
        8,5,8,ORDER,55,2,,Ea,20,,,,,,,
        9,6,9,ORDER,55,3,,Ea,30,,,,,,,
        10,7,10,ORDER,55,4,,Ea,40,,,,,,,
    """,
    "wsh_delivery_details": """
        DELIVERY_DETAIL_ID,SOURCE_SHIPMENT_ID,SOURCE_LINE_TYPE,RELEASED_STATUS,INVENTORY_ITEM_ID,SHIPPED_QUANTITY,REQUESTED_QUANTITY_UOM
        1,1,SALES_ORDER,C,55,5,Ea
        2,2,SALES_ORDER,C,55,5,Ea
        3,5,SALES_ORDER,C,55,8,Ea
    """,
    "po_headers_all": """
        PO_HEADER_ID,SEGMENT1,TYPE_LOOKUP_CODE,DOCUMENT_STATUS
        1,held,STANDARD,INCOMPLETE
        2,waiting,STANDARD,PENDING APPROVAL
        3,rejected,STANDARD,REJECTED
        4,received,STANDARD,PENDING APPROVAL
    """,
    "po_line_locations_all": """
        LINE_LOCATION_ID,PO_HEADER_ID,SHIPMENT_TYPE,QUANTITY,QUANTITY_RECEIVED
        1,1,STANDARD,1,0
        2,2,STANDARD,2,0
        3,3,STANDARD,3,0
        4,4,STANDARD,4,1
    """,
}

# Organization 1 ships to 2, of its own business unit, and to 3, which counts in cases of 24.
# A customer has returned 40 to a subinventory for returns.
TRANSIT = {
    **ITEMS,
    "inv_material_txns": """
        TRANSACTION_ID,INVENTORY_ITEM_ID,ORGANIZATION_ID,InventoryTransactionPEOTransferOrganizationId,InventoryTransactionPEOFobPoint,TRANSACTION_DATE,TRANSACTION_TYPE_ID,TRANSACTION_ACTION_ID,PRIMARY_QUANTITY
        1,55,1,,,2026-01-05,42,27,200
        2,55,1,2,,2026-02-25,21,21,-30
        3,55,2,1,,2026-03-03,12,12,20
        4,55,1,3,2,2026-02-26,21,21,-72
        5,55,3,1,2,2026-03-09,12,12,1
        6,55,1,,,2026-03-10,15,27,40
    """,
    "inv_onhand_quantities_detail": """
        ONHAND_QUANTITIES_ID,INVENTORY_ITEM_ID,ORGANIZATION_ID,SUBINVENTORY_CODE,PRIMARY_TRANSACTION_QUANTITY
        1,55,1,Stores,98
        2,55,1,Returns,40
        3,55,2,Stores,20
        4,55,3,Stores,1
    """,
    "FscmTopModelAM.ScmExtractAM.InvBiccExtractAM.InventorySupplyExtractPVO": """
        InventorySupplyPEOSupplyTypeCode,InventorySupplyPEOSupplySourceId,InventorySupplyPEOItemId,InventorySupplyPEOToOrganizationId,InventorySupplyPEOIntransitOwningOrgId,InventorySupplyPEOToOrgPrimaryQuantity
        SHIPMENT,1,55,2,2,10
        SHIPMENT,2,55,3,1,2
        SHIPMENT,3,55,2,,500
    """,
}
UNPLACED = {
    **TRANSIT,
    "inv_material_txns": """
        TRANSACTION_ID,INVENTORY_ITEM_ID,ORGANIZATION_ID,TRANSFER_ORGANIZATION_ID,TRANSACTION_ACTION_ID,PRIMARY_QUANTITY
        1,55,1,2,21,-11
        2,55,1,3,21,-48
    """,
}
NO_SUPPLY = {name: rows for name, rows in UNPLACED.items() if "Supply" not in name}

# No prepayment names the line that applies it. Invoices 1 to 3 come with their accounts, the others
# without: 1 is a prepayment of a type that does not say so, and 2 applies it.
PREPAID = {
    "ra_cust_trx_types_all": """
        CUST_TRX_TYPE_SEQ_ID,NAME,RaCustTrxTypeDescription,POST_TO_GL
        1,Invoice,,Y
        2,T2,,Y
        3,Advance billing,,Y
        4,DE-AZ,Anzahlungsrechnung,Y
        5,Advanced services,,Y
    """,
    "ra_customer_trx_all": """
        CUSTOMER_TRX_ID,TRX_NUMBER,TRX_CLASS,CUST_TRX_TYPE_SEQ_ID
        1,1,INV,2
        2,2,INV,1
        3,3,INV,3
        4,4,INV,4
        5,5,INV,5
    """,
    "ra_customer_trx_lines_all": """
        CUSTOMER_TRX_LINE_ID,CUSTOMER_TRX_ID,LINE_TYPE,EXTENDED_AMOUNT
        1,1,LINE,300
        2,2,LINE,1000
        3,2,LINE,-100
        4,3,LINE,40
        5,4,LINE,50
        6,5,LINE,60
    """,
    "FscmTopModelAM.FinExtractAM.ArBiccExtractAM.TransactionDistributionExtractPVO": """
        RaCustTrxLineGlDistCustTrxLineGlDistId,RaCustTrxLineGlDistCustomerTrxLineId,RaCustTrxLineGlDistAccountClass
        1,,REC
        2,1,ORA_PREPAYMENT
        3,2,REV
        4,3,ORA_PREPAYMENT
        5,4,UNEARN
    """,
}

# 10 at 25 less a discount of 2 each, of which 4 come back.
DISCOUNTED = {
    "ra_customer_trx_lines_all": """
        CUSTOMER_TRX_LINE_ID,LINE_TYPE,QUANTITY_INVOICED,QUANTITY_CREDITED,EXTENDED_AMOUNT,INTERFACE_LINE_CONTEXT,INTERFACE_LINE_ATTRIBUTE5
        1,LINE,10,,250,DOO,410
        2,LINE,10,,-20,DOO,410
        3,LINE,,-4,-100,DOO,411
        4,LINE,,-4,8,DOO,411
    """,
}

ARRIVING = {
    "doo_headers_all": "header_id\n1",
    "doo_fulfill_lines_all": """
        FULFILL_LINE_ID,HEADER_ID,ORDERED_QTY,REQUEST_ARRIVAL_DATE,PROMISE_ARRIVAL_DATE
        1,1,10,2026-01-20,2026-01-20
    """,
}

# No distributions. T2 has billed an order's goods, and nothing tells what T3 is for.
NEUTRAL = {
    "ra_cust_trx_types_all": "CUST_TRX_TYPE_SEQ_ID,NAME,POST_TO_GL\n1,Invoice,Y\n2,T2,Y\n3,T3,Y",
    "ra_customer_trx_all": """
        CUSTOMER_TRX_ID,TRX_NUMBER,TRX_CLASS,CUST_TRX_TYPE_SEQ_ID
        1,1,INV,1
        2,2,INV,2
        3,3,INV,3
    """,
    "ra_customer_trx_lines_all": """
        CUSTOMER_TRX_LINE_ID,CUSTOMER_TRX_ID,LINE_TYPE,EXTENDED_AMOUNT,INVENTORY_ITEM_ID,INTERFACE_LINE_ATTRIBUTE5
        1,1,LINE,10,,
        2,2,LINE,20,55,7
        3,2,LINE,30,,
        4,3,LINE,300,,
    """,
    "gl_ledgers": "LEDGER_ID,CURRENCY_CODE\n1,USD",
    "hz_parties": "PARTY_ID,PARTY_NAME\n1,Acme",
}
