"""Documents and stock that could pass for business and are not, or the reverse."""

from tests.erps.sap.extracts import TCURX

# 1 asks for 300 in advance. 2 bills 1,000 and clears it, and so does 3 with a total that shows it.
# 4 is the request as newer releases keep it.
DOWN_PAYMENTS = {
    "tcurx": TCURX,
    "vbrk": """
        MANDT,VBELN,VBTYP,FKTYP,WAERK,NETWR
        100,1,M,P,USD,300.00
        100,2,M,A,USD,1000.00
        100,3,M,A,USD,700.00
        100,4,DPRQ,,USD,300.00
    """,
    "vbrp": """
        MANDT,VBELN,POSNR,NETWR,FAREG
        100,1,10,300.00,
        100,2,10,1000.00,3
        100,2,11,300.00,4
        100,3,10,1000.00,
        100,3,11,300.00,5
        100,4,10,300.00,
    """,
}

# 1 has goods, a free sample and freight, each with tax. 2 and 3 are a void, and 4 is blocked.
# 5 is all free, 6 is not for the books, 7 settles a rebate, and 8 has a status that SAP has not.
# 9 corrects a price from 100 to 90, and 10 cancels that.
BILLED = {
    "tcurx": TCURX,
    "vbrk": """
        MANDT,VBELN,VBTYP,FKTYP,RFBSK,SFAKN,WAERK,NETWR
        100,1,M,L,C,,USD,1050.00
        100,2,M,L,E,,USD,9000.00
        100,3,N,L,E,2,USD,9000.00
        100,4,M,L,A,,USD,800.00
        100,5,M,L,D,,USD,0.00
        100,6,M,L,D,,USD,600.00
        100,7,O,B,C,,USD,30.00
        100,8,M,L,Z,,USD,5.00
        100,9,O,A,C,,USD,10.00
        100,10,S,A,C,9,USD,10.00
    """,
    "vbrp": """
        MANDT,VBELN,POSNR,FKIMG,NETWR,MWSBP,SHKZG
        100,1,10,10,1000.00,190.00,
        100,1,20,2,0.00,0.00,
        100,1,30,1,50.00,9.50,
        100,2,10,9,9000.00,,
        100,3,10,9,9000.00,,
        100,4,10,8,800.00,,
        100,5,10,3,0.00,,
        100,6,10,6,600.00,,
        100,7,10,0,30.00,,X
        100,8,10,1,5.00,,
        100,9,10,1,100.00,,X
        100,9,20,1,90.00,,
        100,10,10,1,100.00,,
        100,10,20,1,90.00,,X
    """,
}

# Order 1 is due to leave on 10 November and to arrive on the 20th. 2 goes straight from a supplier.
# 3 fills a consignment, and 4 sells from it. 5 and 6 await approval, but 6 has been delivered.
# 7 asks to correct a price, and 8 has no schedule line.
ORDERED = {
    "tcurx": TCURX,
    "vbak": """
        MANDT,VBELN,VBTYP,AUDAT,VDATU,WAERK,APM_APPROVAL_STATUS
        100,1,C,20251101,20251120,USD,B
        100,2,C,20251101,20251120,USD,
        100,3,C,20251101,20251120,USD,
        100,4,C,20251101,20251120,USD,
        100,5,C,20251101,20251120,USD,A
        100,6,C,20251101,20251120,USD,A
        100,7,K,20251101,20251120,USD,
        100,8,C,20251101,20251120,USD,
    """,
    "vbap": """
        MANDT,VBELN,POSNR,KWMENG,NETWR,GBSTA,LFSTA,SHKZG
        100,1,10,10,100.00,C,C,
        100,2,10,10,100.00,A,A,
        100,2,20,10,100.00,C,C,
        100,3,10,10,0.00,C,C,
        100,4,10,4,40.00,C,C,
        100,5,10,10,100.00,A,A,
        100,6,10,10,100.00,B,B,
        100,7,10,0,100.00,A,,X
        100,7,20,0,90.00,A,,
        100,8,10,0,0.00,A,A,
    """,
    "vbep": """
        MANDT,VBELN,POSNR,ETENR,EDATU,WADAT,WMENG,BMENG,BWART,BANFN
        100,1,10,1,20251120,20251110,10,10,601,
        100,2,10,1,20251120,20251120,10,10,,10000001
        100,2,20,1,20251120,20251120,10,10,,10000001
        100,3,10,1,20251120,20251119,10,10,631,
        100,4,10,1,20251120,20251120,4,4,633,
        100,5,10,1,20251120,20251119,10,10,601,
        100,6,10,1,20251120,20251119,10,10,601,
    """,
    "likp": "MANDT,VBELN,VBTYP,WADAT_IST,PODAT\n100,81,J,20251119,20251129\n100,82,J,20251119,",
    "lips": """
        MANDT,VBELN,POSNR,LFIMG,VGBEL,VGPOS,BWART
        100,81,10,10,1,10,601
        100,82,10,10,3,10,631
        100,82,20,4,4,10,633
        100,82,30,5,6,10,601
    """,
}

# 1 is released, 2 held, 3 and 4 in release, and 5 rejected. 6 went back into release after a
# receipt, and 7 after an invoice. 8 has a state that SAP has not, and 9 is held with no line yet.
UNRELEASED = {
    "tcurx": TCURX,
    "ekko": """
        MANDT,EBELN,BSTYP,WAERS,MEMORY,FRGRL,PROCSTAT
        100,1,F,USD,,,05
        100,2,F,USD,X,,
        100,3,F,USD,,X,
        100,4,F,USD,,,3
        100,5,F,USD,,,08
        100,6,F,USD,,X,03
        100,7,F,USD,,X,03
        100,8,F,USD,,,77
        100,9,F,USD,X,,01
    """,
    "ekpo": "MANDT,EBELN,EBELP,MENGE,NETWR"
    + "".join(f"\n100,{number},10,10,100.00" for number in range(1, 9)),
    "ekbe": """
        MANDT,EBELN,EBELP,ZEKKN,VGABE,GJAHR,BELNR,BUZEI,BWART,BUDAT,MENGE,SHKZG
        100,6,10,0,1,2026,51,1,101,20260108,4,S
        100,7,10,0,2,2026,52,1,,20260108,4,S
    """,
}

PLANTS = {
    "tcurx": TCURX,
    "t001": "MANDT,BUKRS,WAERS\n100,1000,USD",
    "t001w": "MANDT,WERKS,BWKEY\n100,A,A\n100,B,B",
    "t001k": "MANDT,BWKEY,BUKRS\n100,A,1000\n100,B,1000",
    "mara": "MANDT,MATNR,MTART,MEINS\n100,M,HAWA,ST\n100,N,HAWA,ST\n100,PEN,UNBW,ST",
}
MBEW = "MANDT,MATNR,BWKEY,BWTAR,VPRSV,STPRS,VERPR,PEINH,SALK3\n"
MSEG = (
    "MANDT,MBLNR,MJAHR,ZEILE,BUDAT_MKPF,BWART,MATNR,WERKS,SOBKZ,SHKZG,MENGE,DMBTR,EBELN,EBELP,KZVBR"
)

# A customer sent 50 back in January, of which 10 were accepted in February. Pens are expensed.
UNVALUED = PLANTS | {
    "mard": "MANDT,MATNR,WERKS,LGORT,LABST,RETME\n100,M,A,1,100,40\n100,PEN,A,1,7,0",
    "mbew": MBEW + "100,M,A,,S,10.00,0.00,1,1000.00",
    "mseg": f"""
        {MSEG}
        100,1,2024,1,20231201,561,M,A,,S,90,900.00,,,
        100,2,2024,1,20240110,651,M,A,,S,50,0.00,,,
        100,3,2024,1,20240210,453,M,A,,H,10,0.00,,,
        100,3,2024,2,20240210,453,M,A,,S,10,100.00,,,
        100,4,2024,1,20240210,101,PEN,A,,S,7,21.00,45,10,V
    """,
}

# Of A's 100, in January 10 set out for B, 20 went to a subcontractor and 30 to a customer's
# consignment. In February B received 6, the subcontractor used 5 and the customer took 8.
# A supplier's own 70 lie at A.
ELSEWHERE = PLANTS | {
    "mard": "MANDT,MATNR,WERKS,LGORT,LABST\n100,M,A,1,40\n100,M,B,1,6",
    "marc": "MANDT,MATNR,WERKS,TRAME,UMLMC\n100,M,A,0,0\n100,M,B,4,0",
    "mslb": "MANDT,MATNR,WERKS,CHARG,SOBKZ,LIFNR,LBLAB\n100,M,A,,O,7,15",
    "msku": "MANDT,MATNR,WERKS,CHARG,SOBKZ,KUNNR,KULAB\n100,M,A,,W,42,22",
    "mbew": MBEW + "100,M,A,,S,10.00,0.00,1,770.00\n100,M,B,,S,10.00,0.00,1,100.00",
    "mseg": f"""
        {MSEG}
        100,1,2024,1,20231201,561,M,A,,S,100,1000.00,,,
        100,2,2024,1,20240130,641,M,A,,H,10,100.00,45,10,
        100,2,2024,2,20240130,641,M,B,,S,10,100.00,45,10,
        100,3,2024,1,20240130,541,M,A,,H,20,0.00,,,
        100,3,2024,2,20240130,541,M,A,O,S,20,0.00,,,
        100,4,2024,1,20240130,631,M,A,,H,30,0.00,,,
        100,4,2024,2,20240130,631,M,A,W,S,30,0.00,,,
        100,5,2024,1,20240202,101,M,B,,S,6,0.00,45,10,
        100,6,2024,1,20240202,543,M,A,O,H,5,50.00,,,
        100,7,2024,1,20240202,633,M,A,W,H,8,80.00,,,
        100,8,2024,1,20240202,101,M,A,K,S,70,0.00,46,10,
    """,
}
MARD_ALONE = {
    table: rows for table, rows in ELSEWHERE.items() if table not in ("marc", "msku", "mslb")
}

# Stock of each kind on S/4HANA, whose MBEW no longer holds the value.
SUMMED = PLANTS | {
    "mbew": MBEW + "100,M,A,,S,10.00,0.00,1,0.00",
    "marc": "MANDT,MATNR,WERKS,TRAME\n100,M,A,999",
    "matdoc": """
        MANDT,KEY1,KEY2,KEY3,KEY4,KEY5,KEY6,RECORD_TYPE,MATNR,WERKS,SOBKZ,SHKZG,MENGE,STOCK_QTY,LBBSA_SID
        100,1,0,0,0,0,0,MIG_DELTA,M,A,,S,100,100,01
        100,2,0,0,0,0,0,MIG_DELTA,M,A,,S,40,40,03
        100,3,0,0,0,0,0,MIG_DELTA,M,A,,S,4,4,06
        100,4,0,0,0,0,0,MIG_DELTA,M,A,O,S,15,15,01
        100,5,0,0,0,0,0,MIG_DELTA,M,A,K,S,70,70,01
    """,
}

# M's average price of 0.3349 is stored as 0.33. N's row of MARD is lost. B was not extracted.
BOOKED = PLANTS | {
    "mard": "MANDT,MATNR,WERKS,LGORT,LABST\n100,M,A,1,10000",
    "mbew": MBEW
    + "100,M,A,,V,0.00,0.33,1,3349.00\n100,N,A,,S,5.00,0.00,1,50.00\n100,M,B,,S,5.00,0.00,1,50.00",
}

# In January, of A's 100 at 10, 20 were set aside for order 2, which is valued with the material. In
# February came 5 for order 1 at 30, 7 for order 3 that were charged to it, and 4 for a project
# at 50.
VALUATION = "VPRSV,STPRS,VERPR,PEINH,LBKUM,SALK3"
ORDER_PRICES = PLANTS | {
    "mbew": f"MANDT,MATNR,BWKEY,BWTAR,{VALUATION}\n100,M,A,,S,10.00,0.00,1,100,1000.00",
    "ebew": f"""
        MANDT,MATNR,BWKEY,BWTAR,SOBKZ,VBELN,POSNR,{VALUATION}
        100,M,A,,E,0000000001,000010,V,0.00,300.00,10,5,150.00
    """,
    "qbew": f"""
        MANDT,MATNR,BWKEY,BWTAR,SOBKZ,PSPNR,{VALUATION}
        100,M,A,,Q,00000077,S,50.00,0.00,1,4,200.00
    """,
}
FOR_ORDERS = ORDER_PRICES | {
    "mard": "MANDT,MATNR,WERKS,LGORT,LABST\n100,M,A,1,80",
    "vbap": "MANDT,VBELN,POSNR,KWMENG,KZBWS\n100,2,10,20,A",
    "mska": """
        MANDT,MATNR,WERKS,LGORT,CHARG,SOBKZ,VBELN,POSNR,KALAB,KAINS
        100,M,A,1,,E,1,10,3,2
        100,M,A,1,,E,2,10,20,0
        100,M,A,1,,E,3,10,7,0
    """,
    "mspr": "MANDT,MATNR,WERKS,LGORT,CHARG,SOBKZ,PSPNR,PRLAB\n100,M,A,1,,Q,77,4",
    "mseg": """
        MANDT,MBLNR,MJAHR,ZEILE,BUDAT_MKPF,BWART,MATNR,WERKS,SOBKZ,KZBWS,SHKZG,MENGE,DMBTR
        100,1,2024,1,20231201,561,M,A,,,S,100,1000.00
        100,2,2024,1,20240110,413,M,A,,,H,20,0.00
        100,2,2024,2,20240110,413,M,A,E,A,S,20,0.00
        100,3,2024,1,20240210,101,M,A,E,M,S,5,150.00
        100,4,2024,1,20240210,101,M,A,E,,S,7,63.00
        100,5,2024,1,20240210,101,M,A,Q,M,S,4,200.00
    """,
}
FOR_ORDERS_SUMMED = ORDER_PRICES | {
    "matdoc": """
        MANDT,KEY1,KEY2,KEY3,KEY4,KEY5,KEY6,RECORD_TYPE,MBLNR,ZEILE,BUDAT,BWART,MATNR,WERKS,SOBKZ,KZBWS,MAT_KDAUF,MAT_KDPOS,MAT_PSPNR,SHKZG,MENGE,STOCK_QTY,DMBTR
        100,1,0,0,0,0,0,MDOC,1,1,20231201,561,M,A,,,,0,00000000,S,100,100,1000.00
        100,2,0,0,0,0,0,MDOC,2,1,20240110,413,M,A,,,,0,00000000,H,20,-20,0.00
        100,3,0,0,0,0,0,MDOC,2,2,20240110,413,M,A,E,A,2,10,00000000,S,20,20,0.00
        100,4,0,0,0,0,0,MDOC,3,1,20240210,101,M,A,E,M,1,10,00000000,S,5,5,150.00
        100,5,0,0,0,0,0,MDOC,4,1,20240210,101,M,A,E,,3,10,00000000,S,7,7,63.00
        100,6,0,0,0,0,0,MDOC,5,1,20240210,101,M,A,Q,M,,0,00000077,S,4,4,200.00
    """,
}


def without(tables, *names):
    return {table: rows for table, rows in tables.items() if table not in names}


# The extract tells of stock for an order, and of 6 that are ours on their way to a customer.
NO_VALUATION = without(FOR_ORDERS, "mspr", "qbew") | {
    "mseg": f"""
        {MSEG}
        100,3,2024,1,20240210,101,M,A,E,S,5,150.00,,,
        100,5,2024,1,20240210,101,M,A,Q,S,4,200.00,,,
        100,6,2024,1,20240210,687,M,A,T,S,6,60.00,,,
    """,
}

# Read through SAP, MBEW knows what has just moved, and 10 of N that MATDOC lacks. Read from the
# database of a converted system, it is as the conversion left it.
LEDGER = f"MANDT,MATNR,BWKEY,BWTAR,{VALUATION}\n100,N,A,,S,5.00,0.00,1,10,50.00\n"
THROUGH_SAP = FOR_ORDERS_SUMMED | {"mbew": LEDGER + "100,M,A,,S,10.00,0.00,1,100,1000.00"}
FROM_DATABASE = FOR_ORDERS_SUMMED | {"mbew": LEDGER + "100,M,A,,S,10.00,0.00,1,60,600.00"}

# Line 10 has no day to leave, and 20 none for its second part. 30 is a return.
NO_DAY_TO_LEAVE = {
    "vbap": "MANDT,VBELN,POSNR,KWMENG,SHKZG\n100,1,10,10,\n100,1,20,10,\n100,1,30,10,X",
    "vbep": """
        MANDT,VBELN,POSNR,ETENR,EDATU,WADAT,WMENG,BMENG
        100,1,10,1,20251120,00000000,10,10
        100,1,20,1,20251110,20251101,5,5
        100,1,20,2,20251120,,5,5
        100,1,30,1,20251120,,10,10
    """,
}

STANDARD_YEARS = {
    "t001": "MANDT,BUKRS,PERIV\n100,K4,K4\n100,V3,V3\n100,V6,v6\n100,V9,V9\n100,Z1,Z1",
}
# Z1 is the calendar year. Z2's halves end on 15 April and 15 October, and its year starts in April.
# Z3 differs by year, and is kept for 2024 alone. This V3 has been changed, and ends February early.
OWN_YEARS = {
    "t001": "MANDT,BUKRS,PERIV\n100,Z1,Z1\n100,Z2,Z2\n100,Z3,Z3\n100,V3,V3",
    "t009": "MANDT,PERIV,XKALE,XJABH\n100,Z1,X,\n100,Z2,,\n100,Z3,,X\n100,V3,,",
    "t009b": """
        MANDT,PERIV,BDATJ,BUMON,BUTAG,POPER,RELJR
        100,Z2,,04,15,002,-1
        100,Z2,,10,15,001,0
        100,Z2,,12,31,002,0
        100,Z3,2024,01,27,001,0
        100,Z3,2024,12,28,002,0
        100,Z3,2024,12,31,001,+1
        100,V3,0000,02,28,001,0
        100,V3,0000,12,31,002,0
    """,
}

GROUPS = {
    "kna1": "MANDT,KUNNR,KTOKD\n100,1,0001\n100,2,0001\n100,3,0001\n100,4,0002",
    "knvv": """
        MANDT,KUNNR,VKORG,VTWEG,SPART,KDGRP,LOEVM
        100,1,1000,10,00,01,
        100,1,2000,10,00,,
        100,2,1000,10,00,01,
        100,2,2000,10,00,02,
        100,3,1000,10,00,01,X
        100,3,2000,10,00,02,
    """,
}

# Line 10 is a kit of 2, whose part 12 is itself a kit. Half of its screws (13) leave two days late.
# 14 is a gift that hangs on the kit, and comes from no bill of material.
KITS = {
    "vbap": """
        MANDT,VBELN,POSNR,KWMENG,UEPOS,STLNR,GBSTA,LFSTA
        100,1,10,2,000000,7,C,C
        100,1,11,4,10,7,C,C
        100,1,12,2,10,7,C,
        100,1,13,40,12,8,C,C
        100,1,14,1,10,,C,C
    """,
    "vbep": """
        MANDT,VBELN,POSNR,ETENR,WADAT,WMENG
        100,1,10,1,20240110,2
        100,1,11,1,20240110,4
        100,1,13,1,20240110,40
        100,1,14,1,20240110,1
    """,
    "likp": "MANDT,VBELN,WADAT_IST\n100,81,20240110\n100,82,20240112",
    "lips": """
        MANDT,VBELN,POSNR,LFIMG,VGBEL,VGPOS
        100,81,10,2,1,10
        100,81,11,4,1,11
        100,81,13,20,1,13
        100,81,14,1,1,14
        100,82,13,20,1,13
    """,
}

# A supplier ships 6 of line 10 on time. 20's purchase records no receipt, and 30 has none yet.
THIRD_PARTY = {
    "vbap": """
        MANDT,VBELN,POSNR,KWMENG,GBSTA,LFSTA
        100,1,10,10,B,B
        100,1,20,5,C,C
        100,1,30,5,A,A
    """,
    "vbep": """
        MANDT,VBELN,POSNR,ETENR,EDATU,WMENG,BWART,BANFN,BNFPO
        100,1,10,1,20240110,10,,9,10
        100,1,20,1,20240110,5,,9,20
        100,1,30,1,20240110,5,,9,30
    """,
    "ekpo": "MANDT,EBELN,EBELP,MENGE,WEPOS\n100,45,10,10,X\n100,45,20,5,\n100,45,30,3,X",
    "eket": """
        MANDT,EBELN,EBELP,ETENR,MENGE,BANFN,BNFPO
        100,45,10,1,10,9,10
        100,45,20,1,5,9,20
        100,45,30,1,3,,
    """,
    "ekbe": """
        MANDT,EBELN,EBELP,ZEKKN,VGABE,GJAHR,BELNR,BUZEI,BWART,BUDAT,MENGE,SHKZG
        100,45,10,0,1,2024,51,1,101,20240109,8,S
        100,45,10,0,1,2024,52,1,102,20240109,2,H
        100,45,30,0,1,2024,53,1,101,20240109,3,S
    """,
}

SYSTEMS = {
    "kits": KITS,
    "third_party": THIRD_PARTY,
    "down_payments": DOWN_PAYMENTS,
    "billed": BILLED,
    "ordered": ORDERED,
    "unreleased": UNRELEASED,
    "unvalued": UNVALUED,
    "elsewhere": ELSEWHERE,
    "mard_alone": MARD_ALONE,
    "summed": SUMMED,
    "booked": BOOKED,
    "for_orders": FOR_ORDERS,
    "for_orders_summed": FOR_ORDERS_SUMMED,
    "no_order_stock": without(FOR_ORDERS, "mska"),
    "no_order_price": without(FOR_ORDERS_SUMMED, "ebew"),
    "no_valuation": NO_VALUATION,
    "through_sap": THROUGH_SAP,
    "from_database": FROM_DATABASE,
    "no_day_to_leave": NO_DAY_TO_LEAVE,
    "standard_years": STANDARD_YEARS,
    "own_years": OWN_YEARS,
    "groups": GROUPS,
}
