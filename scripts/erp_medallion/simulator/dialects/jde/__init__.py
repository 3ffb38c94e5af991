"""JD Edwards EnterpriseOne, with values as the database holds them."""

from collections.abc import Sequence

from erp_medallion.simulator import model as m
from erp_medallion.simulator.business import Business
from erp_medallion.simulator.dialect import Dialect, Gap, Rows
from erp_medallion.simulator.dialects.jde import masters, purchasing, sales, setup, spelling, stock

_TOLERANCES = ("over_tolerance_percent", "under_tolerance_percent")


def _is_billed_at_another_rate(line: m.InvoiceLine) -> bool:
    order = line.order
    is_foreign = order.currency != order.company.currency
    return is_foreign and order.date.replace(day=1) != line.invoice.date.replace(day=1)


class Jde(Dialect):
    split_tables = ("fct_sales_order_lines",)
    gaps = (
        Gap("fct_work_orders", "Work orders are not read; their issues and completions are."),
        Gap("fct_sales_order_lines", "Tolerances are not kept on the line.", _TOLERANCES),
        Gap("fct_purchase_order_lines", "Tolerances are not kept on the line.", _TOLERANCES),
        Gap("fct_shipments", "A shipment has no line numbers of its own.", ("line_number",)),
        Gap("fct_invoice_lines", "An invoice has no line numbers of its own.", ("line_number",)),
        Gap(
            "fct_invoice_lines",
            "A sales line keeps only its last invoice.",
            when=lambda line: line.invoice.is_cancelled,
        ),
        Gap(
            "fct_invoice_lines",
            "A sales line has one domestic amount, at the order's rate.",
            ("company_amount", "reporting_amount"),
            _is_billed_at_another_rate,
        ),
        Gap(
            "fct_receipts",
            "A reversal rewrites its receipt, so neither remains.",
            when=lambda line: line.is_reversal or line.is_reversed,
        ),
        Gap(
            "fct_inventory_movements",
            "A shipment's row has the order's number until sales update gives it the invoice's.",
            ("document_number",),
            lambda movement: movement.category == "shipment",
        ),
    )

    def rows(self, business: Business) -> Rows:
        for module in (setup, masters, sales, purchasing, stock):
            yield from module.rows(business)

    def tenants(self, record: object, business: Business) -> Sequence[str]:
        return ("*",)

    def company_number(self, company: m.Company) -> str:
        return spelling.co(company)

    def site_number(self, site: m.Site) -> str:
        return spelling.mcu(site).strip()

    def item_number(self, item: m.Item) -> str:
        return spelling.litm(item).strip()

    def party_number(self, party: m.Party) -> str:
        return str(spelling.an8(party))

    def item_group(self, item: m.Item) -> str:
        return spelling.category(item.group)

    def party_group(self, party: m.Party) -> str:
        return spelling.category(party.group)

    def unit(self, unit: m.Unit) -> str:
        return spelling.UNITS[unit]

    def rate_type(self, rate: m.Rate) -> str:
        return setup.RATE_TYPES[rate.kind].strip()

    def order_number(self, order: m.Order) -> str:
        return str(spelling.doco(order))

    def order_line_number(self, line: m.OrderLine) -> str:
        return f"{line.number}.000"

    def shipment_numbers(self, line: m.ShipmentLine) -> tuple[str, str]:
        return str(line.shipment.number), self.order_line_number(line.order_line)

    def receipt_numbers(self, line: m.ReceiptLine) -> tuple[str, str]:
        return str(spelling.receipt(line)), self.order_line_number(line.order_line)

    def invoice_numbers(self, line: m.InvoiceLine) -> tuple[str, str]:
        return str(spelling.invoice(line.invoice)), self.order_line_number(line.order_line)

    def movement_numbers(self, movement: m.Movement) -> tuple[str, str]:
        return str(stock.doc(movement)), str(stock.ukid(movement))


DIALECT = Jde
