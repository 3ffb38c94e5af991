"""Orders with their revisions and splits, shipment lines and invoices."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import groupby

from erp_medallion.simulator import model as m
from erp_medallion.simulator.business import Business
from erp_medallion.simulator.dialect import Row, Rows
from erp_medallion.simulator.dialects.fusion import spelling as s

_LIVE, _REFERENCE, _DRAFT = 0, 1, 2


@dataclass(frozen=True)
class _Part:
    """A fulfillment line. Each shipment splits one off, and the last holds the rest."""

    number: int
    quantity: Decimal
    shipment: m.Shipment | None = None
    is_cancelled: bool = False

    @property
    def shipped_on(self) -> date | None:
        return self.shipment.shipped_on if self.shipment else None


def _parts(line: m.OrderLine, business: Business) -> list[_Part]:
    parts: list[_Part] = []
    for shipment, picks in groupby(business.shipments_of(line), lambda pick: pick.shipment):
        parts.append(_Part(len(parts) + 1, sum((x.quantity for x in picks), m.ZERO), shipment))
    if rest := line.quantity - sum(part.quantity for part in parts):
        parts.append(_Part(len(parts) + 1, rest, None, line.is_cancelled or line.is_closed_short))
    return parts


def _fulfillment_of(pick: m.ShipmentLine, business: Business) -> int:
    line = pick.order_line
    part = next(part for part in _parts(line, business) if part.shipment == pick.shipment)
    return s.new_id("fulfillment", line.id, part.number)


def rows(business: Business) -> Rows:
    for order, lines in business.sales_orders():
        is_revised = order.number % 5 == 0 and not order.is_draft
        for revision in (_LIVE, _REFERENCE, _DRAFT) if is_revised else (_LIVE,):
            yield from _revision(order, lines, revision, business)
    for pick in business.shipment_lines:
        if not pick.order.is_return:
            yield "wsh_delivery_details", _detail(pick, business)
    for invoice, billed in business.invoices():
        yield from _invoice(invoice, billed, business)


# fmt: off
def _revision(order: m.Order, lines: list[m.OrderLine], revision: int, business: Business) -> Rows:
    """A revised order keeps its former self and a pending draft, both under higher ids."""
    header = s.new_id("header", order.number, revision)
    is_draft = order.is_draft or revision == _DRAFT
    yield "doo_headers_all", {
        "Id": header, "OrderNumber": s.order_number(order),
        "ChangeVersionNumber": {_REFERENCE: 1, _LIVE: 2, _DRAFT: 3}[revision],
        "SubmittedFlag": s.flag(not is_draft),
        "StatusCode": "DOO_DRAFT" if is_draft else "DOO_REFERENCE" if revision else "OPEN",
        "OrgId": s.business_unit(order.company), "SoldToPartyId": s.party_id(order.party),
        "SoldToCustomerId": None, "OrderedDate": s.stamp(order.date),
        "TransactionalCurrencyCode": order.currency.code,
        "SourceOrderSystem": "OPS", "ConversionRate": None,
    }
    for line in lines:
        line_id = s.new_id("line", line.id, revision)
        yield "doo_lines_all", {
            "Id": line_id, "HeaderId": header,
            "LineNumber": line.number, "DisplayLineNumber": line.number,
        }
        parts = [_Part(1, line.quantity * 2)] if revision else _parts(line, business)
        first = s.new_id("fulfillment", line.id, revision * 10 + 1)
        for part in parts:
            yield "doo_fulfill_lines_all", {
                "Id": first + part.number - 1, "HeaderId": header, "LineId": line_id,
                "SplitFromFlineId": first + part.number - 2 if part.number > 1 else None,
                **_fulfillment(line, part),
            }


def _fulfillment(line: m.OrderLine, part: _Part) -> Row:
    order, quantity = line.order, abs(part.quantity) / line.factor
    done = quantity if part.shipped_on else None
    waiting = "AWAIT_RECEIVING" if order.is_return else "AWAIT_SHIP"
    return {
        "FulfillLineNumber": part.number,
        "CategoryCode": "RETURN" if order.is_return else "ORDER",
        "StatusCode": "CANCELED" if part.is_cancelled else "CLOSED" if done else waiting,
        "InventoryItemId": s.item_id(line.item), "FulfillOrgId": s.organization(order.site),
        "InventoryOrganizationId": s.MASTER_ORGANIZATION,
        "BillToCustomerId": s.account(order.party),
        "OrderedQty": 0 if part.is_cancelled else quantity,
        "CanceledQty": quantity if part.is_cancelled else None,
        "ShippedQty": None if order.is_return else done,
        "RmaDeliveredQty": done if order.is_return else None, "FulfilledQty": done,
        "OrderedUom": s.UNITS[line.entered_unit], "UnitSellingPrice": line.price * line.factor,
        "ExtendedAmount": 0 if part.is_cancelled else abs(line.value_of(part.quantity)),
        "FulfillToleranceAbove": line.over_tolerance_percent,
        "FulfillToleranceBelow": line.under_tolerance_percent,
        "RequestShipDate": line.requested_date, "PromiseShipDate": line.promised_date,
        "ActualShipDate": None if order.is_return else s.stamp(part.shipped_on),
        "FulfillmentDate": s.stamp(part.shipped_on),
        "OpenFlag": s.flag(not done and not part.is_cancelled),
        "CanceledFlag": s.flag(part.is_cancelled),
    }


def _detail(pick: m.ShipmentLine, business: Business) -> Row:
    return {
        "DeliveryDetailId": s.new_id("shipment line", pick.id),
        "SourceLineId": s.new_id("line", pick.order_line.id),
        "SourceShipmentId": _fulfillment_of(pick, business), "SourceLineType": "SALES_ORDER",
        "ReleasedStatus": "C" if pick.shipment.shipped_on else "Y",
        "InventoryItemId": s.item_id(pick.item), "OrganizationId": s.organization(pick.order.site),
        "ShippedQuantity": pick.quantity, "RequestedQuantityUom": s.UNITS[pick.item.base_unit],
    }


def _invoice(invoice: m.Invoice, lines: list[m.InvoiceLine], business: Business) -> Rows:
    order, header = invoice.order, s.new_id("invoice", invoice.number)
    is_credit = lines[0].quantity < 0
    yield "ra_customer_trx_all", {
        "CustomerTrxId": header, "TrxNumber": invoice.number, "TrxDate": invoice.date,
        "TrxClass": "CM" if is_credit else "INV", "OrgId": s.business_unit(order.company),
        "BillToCustomerId": s.account(order.party), "InvoiceCurrencyCode": order.currency.code,
        "ExchangeRate": s.own_rate(business, order, invoice.date),
        "CompleteFlag": s.flag(not invoice.is_draft),
    }
    for line in lines:
        sold = line.order_line
        goods: Row = {
            "InventoryItemId": s.item_id(line.item), "WarehouseId": s.organization(order.site),
            "QuantityInvoiced": None if is_credit else line.entered_quantity,
            "QuantityCredited": line.entered_quantity if is_credit else None,
            "UomCode": s.UNITS[sold.entered_unit], "UnitSellingPrice": sold.price * sold.factor,
            "InterfaceLineContext": "DOO",
            "InterfaceLineAttribute5": _fulfillment_of(line.shipment_line, business),
        }
        for part, (kind, amount) in enumerate((("LINE", line.amount), ("TAX", line.tax_amount))):
            yield "ra_customer_trx_lines_all", {
                "CustomerTrxLineId": s.new_id("invoice line", line.id, part),
                "CustomerTrxId": header, "LineNumber": line.number, "LineType": kind,
                "ExtendedAmount": amount, **(dict.fromkeys(goods) if part else goods),
            }
