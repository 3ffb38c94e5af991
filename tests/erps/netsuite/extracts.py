"""Small NetSuite extracts typed by hand, each with only the tables and columns that it needs."""

MASTERS = {
    "currency": "id,symbol,displaysymbol,exchangerate\n1,USD,$,1\n4,EUR,€,9",
    "subsidiary": "id,name,currency,iselimination\n1,US,1,F\n2,Europe,4,F\n3,Eliminations,1,T",
    "location": "id,name,subsidiary\n1,Chicago,1\n2,Austin,1",
    "customer": "id,entityid,companyname,representingsubsidiary\n9,C9,Buyer,\n8,C8,Sister,2",
    "vendor": "id,entityid,companyname\n7,V7,Seller",
    "item": """
        id,itemid,itemtype,unitstype,subsidiary,custitem1
        1,00750312,InvtPart,1,"1, 3","{{ red }}, it's"
        2,TABLE,Assembly,,1,
        3,LEG,InvtPart,,1,
        4,KIT,Kit,,1,
        5,TEN OFF,Discount,,1,
        6,SUM,Subtotal,,1,
        7,UPS,ShipItem,,1,
        8,SET,Group,,1,
    """,
    "unitstypeuom": """
        internalid,unitstype,abbreviation,conversionrate,baseunit
        1,1,Ea,1,T
        2,1,Bx,12,F
    """,
}

SALES = {
    **MASTERS,
    "entity": "id,entityid\n-4,-System-",
    "transactionstatus": """
        trantype,id,trancustomtype,fullname
        Custom,A,101,Claim : Filed
        Custom,A,102,Loan : Granted
    """,
    "accountingbook": "id,isprimary\n1,F\n2,T",
    "currencyrate": """
        id,basecurrency,transactioncurrency,effectivedate,exchangerate
        9,1,4,2024-03-01,10.85
        10,1,4,2024-03-01,1.085
        11,1,4,2024-03-16,2
    """,
    "transaction": """
        id,type,tranid,trandate,status,entity,currency,exchangerate,posting,voided,customtype,postingperiod,custbody_po
        2542,SalesOrd,SO1,2024-03-15,B,9,1,1,F,F,,,rush
        2187,SalesOrd,SO1,2024-03-15,SalesOrd:D,9,1,1,F,F,,,
        3,SalesOrd,SO3,2024-03-15,SalesOrd:C,9,1,1,F,F,,,
        4.0,SalesOrd,4500000017.0,,H,9,1,1,F,F,,,
        5,SalesOrd,SO5,2024-03-15,B,9,4,,F,F,,,
        6,SalesOrd,SO6,2024-03-15,B,8,1,1,F,F,,,
        7,Estimate,Q7,2024-03-15,A,9,1,1,F,F,,,
        8,SalesOrd,SO8,2023-02-30,B,99,1,1,F,F,,,
        10,CustInvc,INV10,2024-03-31,B,9,1,1,T,F,,4,
        11,CustInvc,INV11,2024-03-15,A,9,4,1.2,T,F,,,
        12,CustCred,CM12,2024-03-15,B,9,1,1,T,F,,,
        13,CustInvc,INV13,2024-03-15,A,9,1,1,T,F,,,
        14,CustInvc,INV14,2024-03-15,A,9,1,1,T,F,,,
        15,CashSale,CS15,2024-03-15,C,9,4,1,T,F,,,
        16,CustInvc,INV16,2024-03-15,V,9,1,1,F,T,,,
        17,CustInvc,INV17,2024-03-15,A,9,1,1,T,F,,,
        18,CustInvc,INV18,2024-03-15,A,9,1,1,T,F,,,
        19,CustInvc,INV19,2024-03-15,A,9,1,1,T,F,,,
        20,Journal,JE20,2024-03-15,B,-4,1,1,T,F,,,
        21,Custom,X21,2024-03-15,A,,1,1,F,F,102,,
    """,
    "accountingperiod": """
        id,startdate,enddate,isposting,isquarter,isyear
        4,2024-04-01,2024-04-30,T,F,F
        5,2024-04-01,2024-06-30,F,T,F
    """,
    "transactionline": """
        transaction,id,mainline,taxline,iscogs,isclosed,kitcomponent,subsidiary,location,item,units,quantity,quantityshiprecv,foreignamount,netamount,custcol1
        2542,0,T,F,F,F,F,1,2,,,,,100,100,
        2542,5,F,F,,F,F,1,,1,,-2,0,-100,-100,7
        2187,5,F,F,F,F,F,1,1,1,,-10,4,-50,-50,
        2187,6,F,F,F,T,F,1,1,1,,-10,4,-50,-50,
        2187,7,F,F,F,T,F,1,1,1,,-10,0,-50,-50,
        2187,8,F,F,F,F,F,1,1,1,2,-888,0,-74,-74,
        2187,9,F,F,F,F,F,1,1,1,77,-6,0,-6,-6,
        2187,10,F,F,F,F,F,1,1,1,,3,0,30,30,
        3,1,F,F,F,F,F,1,1,1,,-10,0,-50,-50,
        4,1,F,F,F,F,F,1,1,1,,-10,4,-50,-50,
        5,1,F,F,F,F,F,1,1,1,,-1,0,-100,-100,
        6,1,F,F,F,F,F,1,1,4,,-2,0,-80,-80,
        6,2,F,F,F,F,T,1,1,3,,-8,0,,,
        6,3,F,F,F,F,F,1,1,8,,-1,0,-20,-20,
        6,4,F,F,F,F,F,1,1,1,,-5,0,-20,-20,
        6,5,F,F,F,F,F,1,1,6,,,0,-100,-100,
        6,6,F,F,F,F,F,1,1,7,,-1,0,-9,-9,
        7,1,F,F,F,F,F,1,1,1,,-10,0,-50,-50,
        8,1,F,F,F,maybe,F,1,1,404,,many,0,-50,-50,
        10,0,T,F,F,F,F,1,1,,,,,108,108,
        10,1,F,F,F,F,F,1,1,1,,-2,,-100,-100,
        10,2,F,T,F,F,F,1,1,3,,-1,,-8,-8,
        10,3,F,F,T,F,F,1,1,1,,2,,60,60,
        11,1,F,F,F,F,F,1,1,1,,-1,,-100,-100,
        12,1,F,F,F,F,F,1,1,1,,1,,50,50,
        13,1,F,F,F,F,F,1,1,1,,-1,,-100,-90,
        13,2,F,F,F,F,F,1,1,5,,,,10,10,
        14,1,F,F,F,F,F,1,1,1,,-1,,-100,-100,
        14,2,F,F,F,F,F,1,1,5,,,,10,10,
        15,1,F,F,F,F,F,2,1,1,,-1,,-100,-100,
        16,1,F,F,F,F,F,1,1,1,,0,,0,0,
        17,1,F,F,F,F,F,1,1,1,,-1,,-50,-50,
        19,1,F,F,F,F,F,3,1,1,,-1,,-50,-50,
        20,0,T,F,F,F,F,1,,,,,,5,5,
        20,1,T,F,F,F,F,3,,,,,,-5,-5,
        999,1,F,F,F,F,F,1,1,1,,-1,,-70,-70,
    """,
    "transactionaccountingline": """
        transaction,transactionline,accountingbook,amount,posting
        2542,5,1,-333,F
        2542,5,2,-100,F
        11,1,1,-333,T
        11,1,2,-110,T
        15,1,2,-100,T
    """,
    "nexttransactionlinelink": """
        previousdoc,previousline,nextdoc,nextline,linktype
        2542,5,10,1,OrdBill
        2542,5,10,1,ShipRcpt
        10,1,12,1,SaleRet
    """,
    "deletedrecord": """
        recordid,recordtypeid,deleteddate
        17,invoice,2024-03-16 8:00:00
        17,customer,2024-03-16 8:00:00
    """,
    "consolidatedexchangerate": """
        id,postingperiod,fromsubsidiary,tosubsidiary,accountingbook,averagerate
        1,4,2,1,2,1.5
    """,
}

STOCK = {
    **MASTERS,
    "transaction": """
        id,type,tranid,trandate,status,entity,currency,posting
        1,SalesOrd,SO1,2024-03-01,D,9,1,F
        2,ItemShip,IF2,2024-03-02,C,9,1,T
        3,ItemShip,IF3,2024-03-03,B,9,1,F
        4,TrnfrOrd,TO4,2024-03-04,,,1,F
        5,ItemShip,IF5,2024-03-05,C,,1,T
        6,ItemRcpt,IR6,2024-03-06,Y,,1,T
        7,PurchOrd,PO7,2024-03-07,B,7,1,F
        8,ItemRcpt,IR8,2024-03-08,Y,7,1,T
        9,VendAuth,VRA9,2024-03-09,F,7,1,F
        10,ItemShip,IF10,2024-03-10,C,7,1,T
        11,RtnAuth,RMA11,2024-03-11,D,9,1,F
        12,ItemRcpt,IR12,2024-03-12,Y,9,1,T
        13,WorkOrd,WO13,2024-03-13,D,,1,F
        14,Build,AB14,2024-03-14,Y,,1,T
        15,ItemShip,IF15,2024-03-15,C,9,1,T
        16,ItemShip,IF16,2024-03-16,C,,1,T
        17,ItemShip,IF17,2024-03-17,C,9,1,T
        18,ItemShip,IF18,2024-03-18,C,9,1,T
    """,
    "transactionline": """
        transaction,id,mainline,iscogs,isinventoryaffecting,kitcomponent,subsidiary,location,entity,createdfrom,item,quantity,quantityshiprecv,foreignamount,transactionlinetype
        1,1,F,F,F,F,1,1,,,1,-10,4,-100,
        1,2,F,F,F,F,1,1,,,4,-2,2,-80,
        1,3,F,F,F,T,1,1,,,3,-8,8,,
        2,1,F,F,F,F,1,1,,1,1,-4,,,
        2,2,F,T,F,F,1,1,,1,1,4,,24,
        2,3,F,T,T,F,1,1,,1,1,-4,,-24,
        3,1,F,F,F,F,1,1,,1,1,-6,,,
        4,1,F,F,F,F,1,1,,,1,-5,5,,ITEM
        4,2,F,F,F,F,1,1,,,1,-5,5,,SHIPPING
        4,3,F,F,F,F,1,2,,,1,5,5,,RECEIVING
        5,1,F,F,T,F,1,1,,4,1,-5,,-30,
        6,1,F,F,T,F,1,2,,4,1,5,,30,
        7,0,T,F,F,F,1,1,7,,,,,-125,
        7,1,F,F,F,F,1,1,9,,1,10,10,100,
        7,2,F,F,F,F,1,1,9,,,,,25,
        8,1,F,F,T,F,1,1,9,7,1,10,,100,
        8,2,F,F,T,F,1,1,,7,1,,,7,
        9,1,F,F,F,F,1,1,,7,1,-4,4,-40,
        10,1,F,F,F,F,1,1,,9,1,-4,,,
        10,2,F,T,T,F,1,1,,9,1,-4,,-24,
        11,1,F,F,F,F,1,1,,1,1,3,1,30,
        12,1,F,F,T,F,1,1,,11,1,1,,6,
        13,0,T,F,F,F,1,1,,,2,3,1,,
        13,1,F,F,F,F,1,1,,,3,-12,4,,
        14,0,T,F,T,F,1,1,,13,2,1,,20,
        14,1,F,F,T,F,1,1,,13,3,-4,,-20,
        15,1,F,F,F,F,1,1,,1,4,-2,,,
        15,2,F,F,F,T,1,1,,1,3,-8,,,
        15,3,F,T,T,F,1,1,,1,3,-8,,-40,
        16,1,F,F,T,F,1,1,,555,1,-1,,-6,
        17,1,F,F,F,F,1,1,,1,1,-2,,,
        17,2,F,T,F,F,1,1,,1,1,2,,12,
        17,3,F,T,T,F,1,1,,1,1,-2,,-12,
        18,1,F,F,F,F,1,1,,1,4,-1,,,
        18,2,F,F,F,T,1,1,,1,3,-4,,,
        18,3,F,T,T,F,1,1,,1,3,-4,,-20,
        18,4,F,F,F,F,1,1,,1,3,-3,,,
        18,5,F,T,T,F,1,1,,1,3,-3,,-15,
    """,
    "previoustransactionlinelink": """
        previousdoc,previousline,nextdoc,nextline,linktype
        1,1,2,1,PickPack
        1,1,2,1,ShipRcpt
        1,1,2,3,ShipRcpt
        1,1,3,1,ShipRcpt
        4,2,5,1,ShipRcpt
        4,3,6,1,ShipRcpt
        7,1,8,1,ShipRcpt
        9,1,10,1,ShipRcpt
        11,1,12,1,ShipRcpt
        1,2,15,1,ShipRcpt
    """,
    "inventoryitemlocations": "item,location,quantityonhand,onhandvaluemli\n1,2,5,30\n3,2,,",
}

# One currency and no subsidiaries, from SuiteQL: a key is left out wherever its value is null.
SUITEQL = {
    "currency": [{"id": "4", "symbol": "EUR"}],
    "transaction": [
        {"links": [], "id": "1", "type": "SalesOrd", "status": "A"},
        {"links": [], "id": "2", "type": "SalesOrd", "status": "B", "trandate": "9/8/2024"},
        {"links": [], "id": "3", "type": "Estimate", "status": "B", "trandate": "10/1/2024"},
    ],
    "transactionline": [
        {"transaction": "1", "id": "0", "mainline": "T"},
        {"transaction": "1", "id": "1", "item": "1", "quantity": "-3"},
        {"transaction": "2", "id": "1", "item": "1", "quantity": "-.5", "foreignamount": "-100"},
        {"transaction": "3", "id": "1", "item": "1", "quantity": "-1"},
    ],
}

# Invoice 1 is whole. 2 lost a row of 200, 3 all its rows, and 4 a row that a link names.
CUT = {
    **MASTERS,
    "transaction": """
        id,type,trandate,status,entity,currency,foreigntotal,posting
        1,CustInvc,2024-03-15,A,9,1,108,T
        2,CustInvc,2024-03-15,A,9,1,300,T
        3,CustInvc,2024-03-15,A,9,1,50,T
        4,ItemShip,2024-03-15,C,9,1,,T
        5,InvAdjst,2024-03-15,,,1,,T
        6,Estimate,2024-03-15,A,9,1,70,F
        7,SalesOrd,2024-03-15,B,9,1,90,F
    """,
    "transactionline": """
        transaction,id,mainline,taxline,subsidiary,item,quantity,foreignamount,netamount
        1,0,T,F,1,,,108,108
        1,1,F,F,1,1,-1,-100,-100
        1,2,F,F,1,6,,-100,-100
        1,3,F,T,1,,,-8,-8
        2,0,T,F,1,,,300,300
        2,1,F,F,1,1,-1,-100,-100
        4,1,F,F,1,1,-1,,
        5,1,F,F,1,1,2,20,20
        7,0,T,F,1,,,90,90
        7,1,F,F,1,1,-2,-100,-90
        7,2,F,F,1,5,,10,10
    """,
    "nexttransactionlinelink": """
        previousdoc,previousline,nextdoc,nextline,linktype
        7,1,4,1,ShipRcpt
        7,1,4,2,ShipRcpt
    """,
    "transactionaccountingline": """
        transaction,transactionline,accountingbook,amount
        5,1,1,20
        5,2,1,-30
    """,
}

# As a saved search shows its codes.
LABELLED = {
    **MASTERS,
    "customer": "id,entityid,custentity_ssn\n9,C9,000-12-3456",
    "transaction": """
        id,type,trandate,status,entity,currency,foreigntotal
        1,Invoice,2024-03-15,A,9,1,100
        2,Sales Order,2024-03-15,B,9,1,200
        3,Credit Memo,2024-03-15,B,9,1,-30
        4,SalesOrd,2024-03-15,Q,9,1,40
        5,CustPymt,2024-03-15,C,9,1,100
    """,
    "transactionline": """
        transaction,id,item,itemtype,quantity,foreignamount
        1,1,1,InvtPart,-1,-100
        2,1,1,InvtPart,-2,-200
        3,1,1,InvtPart,1,30
        4,1,1,Inventory Item,-1,-40
    """,
}

# What could pass for business, beside what is. SO1 is due to leave on 10 November.
MEANINGS = {
    **MASTERS,
    "subsidiary": "id,name,currency,fiscalcalendar\n1,US,1,1\n2,Europe,4,2\n3,Other,1,9",
    "customer": "id,entityid,category\n9,C9,3",
    "customercategory": "id,name\n3,Retail",
    "item": "id,itemid,itemtype\n1,BOLT,InvtPart\n2,GIFT,GiftCert\n3,PAID,Payment\n7,UPS,ShipItem",
    "accountingperiod": """
        id,periodname,startdate,enddate,isyear,isquarter,isadjust
        1,FY 2024,2024-01-01,2024-12-31,T,F,F
        2,Europe's year,2024-02-01,2025-01-31,T,F,F
        3,Q1 2024,2024-01-01,2024-03-31,F,T,F
        4,Jan 2024,2024-01-01,2024-01-31,F,F,F
        5,Adjust,2024-01-31,2024-01-31,F,F,T
        6,Feb 2024,2024-02-01,2024-02-29,F,F,F
        7,Apr 2024,2024-04-01,2024-04-30,F,F,F
    """,
    "accountingperiodfiscalcalendars": "accountingperiod,fiscalcalendar\n1,1\n2,2\n6,1\n6,2",
    "transaction": """
        id,type,tranid,trandate,status,entity,currency,posting,shipdate,duedate
        1,SalesOrd,SO1,2024-11-01,G,9,1,F,2024-11-10,
        2,ItemShip,IF2,2024-11-19,C,9,1,T,,
        3,CustDep,DEPOSIT,2024-11-02,C,9,1,T,,
        4,CustInvc,FINAL,2024-11-21,B,9,1,T,,
        5,DepAppl,APPLIED,2024-11-21,,9,1,T,,
        6,CustInvc,VOIDED,2024-11-21,V,9,1,T,,
        7,CashSale,GIFT,2024-11-21,C,9,1,T,,
        8,SalesOrd,WAITING,2024-11-01,A,9,1,F,,
        10,PurchOrd,WAITING,2024-11-01,A,7,1,F,,
        11,PurchOrd,REJECTED,2024-11-01,C,7,1,F,,
        12,PurchOrd,PLANNED,2024-11-01,P,7,1,F,,
        13,PurchOrd,CHANGED,2024-11-01,A,7,1,F,,
        14,ItemRcpt,IR14,2024-11-05,Y,7,1,T,,
        15,PurchOrd,SENT-BACK,2024-11-01,G,7,1,F,,
        16,VendBill,BILL,2024-11-06,A,7,1,T,,
        17,VendCred,CREDIT,2024-11-07,,7,1,T,,
        18,VendCred,ALONE,2024-11-07,,7,1,T,,
        19,ItemRcpt,IR19,2024-11-05,Y,7,1,T,,
        20,PurchOrd,DROP,2024-11-01,F,7,1,F,,2024-11-10
        21,PurchOrd,LOST,2024-11-01,F,7,1,F,,
    """,
    "transactionline": """
        transaction,id,subsidiary,item,createdfrom,isinventoryaffecting,quantity,quantityshiprecv,foreignamount,expectedreceiptdate
        1,1,1,1,,F,-10,10,-1000,
        2,1,1,1,1,T,-10,,-600,
        3,1,1,,1,F,,,-300,
        4,1,1,1,1,F,-10,,-1000,
        4,2,1,3,1,F,,,300,
        4,3,1,1,1,F,-2,,0,
        5,1,1,,3,F,,,300,
        6,1,1,1,1,F,-90,,-9000,
        7,1,1,2,,F,-1,,-50,
        8,1,1,1,,F,-10,0,-100,
        8,2,1,7,,F,-1,0,-9,
        10,1,1,1,,F,10,0,100,
        11,1,1,1,,F,10,0,100,
        12,1,1,1,,F,10,0,100,
        13,1,1,1,,F,10,4,100,
        13,2,1,1,,F,10,0,100,
        14,1,1,1,13,T,4,,40,
        15,1,1,1,,F,10,10,100,2024-11-05
        15,2,1,1,,F,5,5,50,2024-11-04
        16,1,1,1,15,F,10,,100,
        17,1,1,1,16,T,-3,,-30,
        18,1,1,1,,T,-1,,-10,
        19,1,1,1,15,T,10,,100,
        19,2,1,1,15,T,5,,50,
        20,1,1,1,1,F,10,10,100,
        21,1,1,1,,F,10,6,100,
    """,
    "nexttransactionlinelink": """
        previousdoc,previousline,nextdoc,nextline,linktype
        1,1,2,1,ShipRcpt
        13,1,14,1,ShipRcpt
        15,1,19,1,ShipRcpt
        15,2,19,2,ShipRcpt
        15,1,16,1,OrdBill
        16,1,17,1,PurchRet
        1,1,20,1,DropShip
    """,
}

# Without the feature Multiple Calendars.
ONE_CALENDAR = {
    "subsidiary": "id,name,fiscalcalendar\n1,US,1",
    "accountingperiod": """
        id,periodname,startdate,enddate,isyear,isquarter,isadjust
        1,FY 2025,2024-04-01,2025-03-31,T,F,F
        2,Apr 2024,2024-04-01,2024-04-30,F,F,F
    """,
}

# Two calendars, without the table that says which year is whose.
UNSORTED_YEARS = {
    "subsidiary": "id,name,fiscalcalendar\n1,US,1\n2,Europe,2",
    "accountingperiod": """
        id,periodname,startdate,enddate,isyear,isquarter,isadjust
        1,FY 2024,2024-01-01,2024-12-31,T,F,F
        2,FY 2024,2023-04-01,2024-03-31,T,F,F
        3,Jan 2024,2024-01-01,2024-01-31,F,F,F
    """,
}

ROUTES = {
    **MASTERS,
    "subsidiary": "id,name,currency\n1,US,1\n2,Europe,4\n3,West,1",
    "location": "id,name,subsidiary\n1,Chicago,1\n2,Austin,1\n3,Berlin,2\n4,Reno,3",
    "incoterm": "id,name\n1,DAP\n2,EXW\n3,FOB",
}

# All leaves Chicago on 30 January. Item 1 goes to Austin, item 3 to Berlin and item 2 to Reno.
# A customer also sends back 40 of item 1, which are not restocked.
TRANSIT = {
    **ROUTES,
    "transaction": """
        id,type,tranid,trandate,status,entity,currency,posting,incoterm,transferlocation
        1,InvAdjst,OPENING,2024-01-10,,,1,T,,
        2,TrnfrOrd,AUSTIN,2024-01-29,E,,1,F,1,
        3,ItemShip,TO-AUSTIN,2024-01-30,C,,1,T,,
        4,ItemRcpt,IN-AUSTIN,2024-02-02,,,1,T,,
        5,TrnfrOrd,BERLIN,2024-01-29,E,,1,F,1,
        6,ItemShip,TO-BERLIN,2024-01-30,C,,1,T,,
        7,ItemRcpt,IN-BERLIN,2024-02-02,,,4,T,,
        8,TrnfrOrd,RENO,2024-01-29,F,,1,F,2,4
        9,ItemShip,TO-RENO,2024-01-30,C,,1,T,,
        10,ItemShip,PACKED,2024-01-31,B,,1,F,,
        11,RtnAuth,RMA,2024-01-15,F,9,1,F,,
        12,ItemRcpt,WRITTEN-OFF,2024-01-20,,9,1,T,,
    """,
    "transactionline": """
        transaction,id,isinventoryaffecting,subsidiary,location,createdfrom,item,quantity,transactionlinetype
        1,1,T,1,1,,1,100,
        1,2,T,1,1,,3,10,
        1,3,T,1,1,,2,10,
        2,2,F,1,1,,1,-30,SHIPPING
        2,3,F,1,2,,1,30,RECEIVING
        3,1,F,1,1,2,1,30,
        3,2,T,1,1,2,1,-30,
        4,1,T,1,2,2,1,20,
        5,2,F,1,1,,3,-4,SHIPPING
        5,3,F,2,3,,3,4,RECEIVING
        6,1,T,1,1,5,3,-4,
        7,1,T,2,3,5,3,3,
        8,1,F,1,1,,2,-7,
        9,1,T,1,1,8,2,-5,
        10,1,T,1,1,8,2,-2,
        11,1,F,1,1,,1,40,
        12,1,F,1,1,11,1,40,
    """,
    "accountingbook": "id,isprimary\n1,T\n2,F",
    "transactionaccountingline": """
        transaction,transactionline,accountingbook,amount
        1,1,1,1000
        1,2,1,50
        1,3,1,200
        3,1,1,300
        3,2,1,-300
        3,2,2,-333
        4,1,1,200
        6,1,1,-20
        7,1,1,18
        9,1,1,-100
    """,
    "aggregateitemlocation": """
        item,location,quantityonhand,onhandvaluemli,quantityintransit
        1,1,70,700,10
        1,2,20,200,
        3,1,6,30,1
        3,3,3,18,
        2,1,5,100,
        2,4,,,5
    """,
}

# Each of items 11 to 17 is on its way, and cannot be placed for a reason of its own.
UNPLACED = {
    **ROUTES,
    "item": "id,itemid,allowconsignment\n21,THEIRS,T\n22,NEVER-STOCKED,T\n23,OURS,F",
    "transaction": """
        id,type,trandate,status,currency,posting,incoterm,transferlocation
        1,TrnfrOrd,2024-01-29,F,1,F,1,2
        2,TrnfrOrd,2024-01-29,F,1,F,3,4
        3,TrnfrOrd,2024-01-29,F,1,F,2,3
        11,ItemShip,2024-01-30,C,1,T,,
        12,ItemShip,2024-01-30,C,1,T,,
        13,ItemShip,2024-01-30,C,1,T,,
        14,ItemShip,2024-01-30,C,1,T,,
        15,ItemShip,2024-01-30,C,1,T,,
    """,
    "transactionline": """
        transaction,id,mainline,isinventoryaffecting,subsidiary,location,createdfrom,item,quantity,foreignamount
        1,0,T,F,1,1,,,,
        2,0,T,F,1,1,,,,
        3,0,T,F,1,1,,,,
        11,1,F,T,1,1,99,11,-1,-11
        12,1,F,T,1,1,2,12,-1,-12
        13,1,F,T,1,1,1,13,-1,-13
        14,1,F,T,1,1,1,14,-1,-14
        15,1,F,T,1,1,3,15,-1,-15
    """,
    "nexttransactionlinelink": """
        previousdoc,previousline,nextdoc,nextline,linktype,previoustype
        99,2,11,1,ShipRcpt,TrnfrOrd
    """,
    "transactionaccountingline": """
        transaction,transactionline,accountingbook,amount
        11,1,1,-11
        12,1,1,-12
        14,1,1,-14
        15,1,1,-15
    """,
    "aggregateitemlocation": """
        item,location,quantityonhand,onhandvaluemli,quantityintransit,qtyintransitexternal
        15,3,0,0,1,
        16,2,0,0,6,
        17,2,0,0,,7
        21,1,40,0,,
        22,1,,,,
        23,1,10,100,,
    """,
}

# Type 2 was entered last.
RATE_TYPES = {
    **MASTERS,
    "currencyrate": """
        id,basecurrency,transactioncurrency,effectivedate,exchangerate,currencyratetype
        1,1,4,2024-03-01,1.1,1
        2,1,4,2024-03-01,1.5,2
        3,1,4,2024-03-10,1.6,2
    """,
    "transaction": "id,type,trandate,status,currency\n1,SalesOrd,2024-03-15,B,4",
    "transactionline": "transaction,id,subsidiary,item,quantity,foreignamount\n1,1,1,1,-1,-100",
}

# Stock of an item that does not say whether a vendor may own it.
UNTOLD_OWNER = {
    **MASTERS,
    "location": "id,name,subsidiary\n1,Boston,1",
    "item": "id,itemid,itemtype\n1,BOLT,InvtPart",
    "aggregateitemlocation": "item,location,quantityonhand,onhandvaluemli\n1,1,40,400",
    "classification": "id,name\n1,Hardware",
}
