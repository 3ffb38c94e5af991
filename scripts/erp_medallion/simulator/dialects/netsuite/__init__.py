"""NetSuite, in the schema of NetSuite2.com and SuiteQL."""

from collections.abc import Sequence

from erp_medallion.simulator import model as m
from erp_medallion.simulator.business import Business
from erp_medallion.simulator.dialect import Dialect, Gap, Rows
from erp_medallion.simulator.dialects.netsuite import masters, spelling, stock, trade

_TOLERANCES = ("over_tolerance_percent", "under_tolerance_percent")
_NO_REVERSAL = "A mistaken receipt line is deleted, not reversed."


def _is_at_its_price(movement: m.Movement) -> bool:
    return isinstance(movement.cause, m.ReceiptLine) and not movement.cause.order.is_return


class NetSuite(Dialect):
    gaps = (
        Gap("fct_sales_order_lines", "A line holds no tolerances.", _TOLERANCES),
        Gap("fct_purchase_order_lines", "A line holds no tolerances.", _TOLERANCES),
        Gap(
            "fct_purchase_order_lines",
            "A purchase order has one day to receive by, for all its lines.",
            ("requested_date",),
            lambda line: line.number > 1,
        ),
        Gap("fct_receipts", _NO_REVERSAL, when=trade.is_deleted),
        Gap("fct_inventory_movements", _NO_REVERSAL, when=lambda row: trade.is_deleted(row.cause)),
        Gap(
            "fct_receipts",
            "Goods sent back without a return authorization are a movement only.",
            when=lambda line: line.sends_back is not None,
        ),
        Gap(
            "fct_invoice_lines",
            "A credit memo that undoes an invoice is a credit like any other.",
            ("is_cancelled", "is_return"),
            lambda line: line.invoice.is_cancelled,
        ),
        Gap(
            "fct_inventory_movements",
            "A receipt's stock row is at the price paid, not at a standard cost.",
            ("net_amount", "company_amount", "reporting_amount"),
            _is_at_its_price,
        ),
        Gap(
            "fct_inventory_movements",
            "Opening stock is an ordinary adjustment.",
            ("movement_category",),
            lambda movement: movement.category == "opening",
        ),
        Gap("fct_inventory_movements", "Lots are not on the lines.", ("batch_number",)),
        Gap(
            "fct_exchange_rates",
            "Currency rates have no types, so none is a budget rate.",
            when=lambda rate: rate.kind == "budget",
        ),
    )

    def rows(self, business: Business) -> Rows:
        yield from masters.rows(business)
        yield from trade.rows(business)
        yield from stock.rows(business)

    def tenants(self, record: object, business: Business) -> Sequence[str]:
        if isinstance(record, m.OrderLine | m.FollowingLine):
            record = record.order.site
        if isinstance(record, m.Movement | m.WorkOrder):
            record = record.site
        if isinstance(record, m.Site):
            record = record.company
        return (str(record.number) if isinstance(record, m.Company) else "*",)

    def item_number(self, item: m.Item) -> str:
        return spelling.item_number(item)

    def party_number(self, party: m.Party) -> str:
        return spelling.entity_number(party)

    def unit(self, unit: m.Unit) -> str:
        return spelling.UNITS[unit]

    def rate_type(self, rate: m.Rate) -> str:
        return "daily"

    def order_number(self, order: m.Order) -> str:
        return spelling.order_number(order)

    def work_order_number(self, order: m.WorkOrder) -> str:
        return f"WO{order.number}"

    def shipment_numbers(self, line: m.ShipmentLine) -> tuple[str, str]:
        return spelling.shipment_number(line.shipment), str(spelling.item_row(line))

    def receipt_numbers(self, line: m.ReceiptLine) -> tuple[str, str]:
        row = spelling.item_row(line) if line.order.is_return else line.number
        return spelling.receipt_number(line.receipt), str(row)

    def invoice_numbers(self, line: m.InvoiceLine) -> tuple[str, str]:
        return spelling.invoice_number(line.invoice), str(line.number)

    def movement_numbers(self, movement: m.Movement) -> tuple[str, str]:
        document, line = spelling.movement_numbers(movement)
        return document, str(line)


DIALECT = NetSuite
