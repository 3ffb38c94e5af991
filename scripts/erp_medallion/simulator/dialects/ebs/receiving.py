"""The receiving tables, which purchases and customers' returns share."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from erp_medallion.simulator import model as m
from erp_medallion.simulator.dialect import Row, Rows
from erp_medallion.simulator.dialects.ebs import spelling as s

_OF_SOURCE = (
    "SOURCE_DOCUMENT_CODE",
    "PO_LINE_LOCATION_ID",
    "OE_ORDER_LINE_ID",
    "PO_UNIT_PRICE",
    "CURRENCY_CODE",
    "CURRENCY_CONVERSION_RATE",
)


# fmt: off
def receipt_line(line: m.FollowingLine, receipt: int, number: int) -> Rows:
    if number == 1:
        yield "rcv_shipment_headers", {"SHIPMENT_HEADER_ID": receipt, "RECEIPT_NUM": 8000 + receipt}
    yield "rcv_shipment_lines", {
        "SHIPMENT_LINE_ID": line.id,
        "SHIPMENT_HEADER_ID": receipt,
        "LINE_NUM": number,
        "ITEM_ID": s.item_id(line.item),
    }


def steps(
    line: m.FollowingLine,
    first: m.FollowingLine,
    day: date,
    quantity: Decimal,
    types_and_parents: Sequence[tuple[str, int]],
    source: Row,
) -> Rows:
    """The transactions of `line`, on the receipt line that `first` made."""
    for step, (kind, parent) in enumerate(types_and_parents):
        yield "rcv_transactions", {
            "TRANSACTION_ID": s.transaction_id(line, step),
            "TRANSACTION_TYPE": kind,
            "PARENT_TRANSACTION_ID": parent,
            "TRANSACTION_DATE": s.moment(day),
            "ORGANIZATION_ID": s.organization(line.order.site),
            "SHIPMENT_LINE_ID": first.id,
            "PRIMARY_QUANTITY": s.number(quantity),
            "SOURCE_DOC_QUANTITY": s.number(quantity / line.order_line.factor),
            "AMOUNT": None,
            **{column: source.get(column) for column in _OF_SOURCE},
        }
