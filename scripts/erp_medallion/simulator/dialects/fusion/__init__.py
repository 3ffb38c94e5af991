"""Oracle Fusion Cloud, as BICC extracts it or under the tables' own column names."""

from collections.abc import Sequence

from erp_medallion.simulator import model as m
from erp_medallion.simulator.business import Business
from erp_medallion.simulator.dialect import Dialect, Gap, Rows
from erp_medallion.simulator.dialects.fusion import (
    headers,
    masters,
    purchasing,
    sales,
    spelling,
    stock,
)

_NO_RETURN_ORDERS = "There are no purchase return orders: goods go back against their receipt."


class Fusion(Dialect):
    variants = ("attributes", "columns")
    split_tables = ("fct_sales_order_lines",)
    gaps = (
        Gap("dim_company", "Addresses of organizations are not read.", ("country",)),
        Gap("dim_site", "Addresses of organizations are not read.", ("country",)),
        Gap("dim_item", "Item categories are not read.", ("item_group",)),
        Gap("fct_shipments", "A shipment line is known by its id alone.", ("line_number",)),
        Gap(
            "fct_shipments",
            "A customer's return is no shipment line, and has no number.",
            ("shipment_number",),
            lambda line: line.order.is_return,
        ),
        Gap(
            "fct_shipments",
            "Shipment lines are in the item's primary unit, not in the order's.",
            ("entered_quantity", "entered_unit"),
            lambda line: line.order_line.factor != 1 and not line.order.is_return,
        ),
        Gap(
            "fct_invoice_lines",
            "An invoice is undone by a credit memo, which is a credit like any other.",
            ("is_cancelled", "is_return"),
            lambda line: line.invoice.is_cancelled,
        ),
        Gap("fct_purchase_order_lines", _NO_RETURN_ORDERS, when=lambda line: line.order.is_return),
        Gap("fct_receipts", _NO_RETURN_ORDERS, when=lambda line: line.order.is_return),
        Gap(
            "fct_inventory_movements",
            "A transaction has no lines, and its lots and costs are in tables that are not read.",
            (
                "line_number",
                "batch_number",
                "net_amount",
                "currency",
                "company_amount",
                "reporting_amount",
            ),
        ),
        Gap(
            "fct_inventory_movements",
            "Opening stock is a miscellaneous receipt, and so an adjustment.",
            ("movement_category",),
            lambda movement: movement.category == "opening",
        ),
        Gap("fct_work_orders", "Work orders are not read; their movements are."),
    )

    def rows(self, business: Business) -> Rows:
        spell = headers.attribute if self.variant == "attributes" else headers.column
        updated = {"LastUpdateDate": spelling.stamp(business.today)}
        for module in (masters, sales, purchasing, stock):
            for table, row in module.rows(business):
                yield table, {spell(table, name): x for name, x in {**updated, **row}.items()}

    def tenants(self, record: object, business: Business) -> Sequence[str]:
        match record:
            case m.Company():
                company = record
            case m.Site():
                company = record.company
            case m.OrderLine() | m.FollowingLine():
                company = record.order.company
            case m.Movement():
                company = record.site.company
            case _:
                return ("*",)
        return (self.company_number(company),)

    def company_number(self, company: m.Company) -> str:
        return str(spelling.business_unit(company))

    def site_number(self, site: m.Site) -> str:
        return spelling.organization_code(site)

    def item_number(self, item: m.Item) -> str:
        return spelling.item_number(item)

    def party_number(self, party: m.Party) -> str:
        return spelling.party_number(party)

    def party_group(self, party: m.Party) -> str:
        return spelling.party_group(party)

    def unit(self, unit: m.Unit) -> str:
        return spelling.UNITS[unit]

    def rate_type(self, rate: m.Rate) -> str:
        return spelling.RATE_TYPES[rate.kind]

    def order_number(self, order: m.Order) -> str:
        return spelling.order_number(order)

    def order_line_number(self, line: m.OrderLine) -> str:
        return f"{line.number}-1"

    def shipment_numbers(self, line: m.ShipmentLine) -> tuple[str, str]:
        return str(spelling.new_id("shipment line", line.id)), ""

    def movement_numbers(self, movement: m.Movement) -> tuple[str, str]:
        return str(spelling.new_id("movement", movement.id)), ""


DIALECT = Fusion
