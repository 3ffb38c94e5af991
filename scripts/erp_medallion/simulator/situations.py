"""Picks the records of a situation, for a dialect's rows and gaps. Each takes any line."""

from collections.abc import Iterator
from decimal import Decimal

from erp_medallion.simulator import model as m
from erp_medallion.simulator.business import Business


def _ordered(record: object) -> m.OrderLine | None:
    if isinstance(record, m.Movement):
        record = record.cause
    if isinstance(record, m.FollowingLine):
        return record.order_line
    return record if isinstance(record, m.OrderLine) else None


def is_kit(record: object) -> bool:
    line = _ordered(record)
    return line is not None and line.item.kind == "kit"


def is_component(record: object) -> bool:
    line = _ordered(record)
    return line is not None and line.kit is not None


def is_drop_shipment(record: object) -> bool:
    line = _ordered(record)
    return line is not None and line.order.kind == "drop_shipment"


def is_rebate(record: object) -> bool:
    line = _ordered(record)
    return line is not None and line.order.kind == "rebate"


def is_freight(record: object) -> bool:
    return isinstance(record, m.Freight)


def is_expensed(stock: m.Balance) -> bool:
    return stock.item.kind == "expensed"


def passes_stock(on_paper: m.Movement) -> bool:
    return is_drop_shipment(on_paper) or on_paper.is_arrival


def arrivals(business: Business) -> list[m.Movement]:
    """Both legs of each arrival: into the store, and out of transit."""
    return [each for each in business.paper_movements if each.is_arrival]


def stored_arrivals(business: Business) -> list[m.Movement]:
    return [each for each in arrivals(business) if not each.is_in_transit]


def awaited(business: Business) -> Iterator[tuple[m.Transit | m.OrderLine, m.Site, Decimal]]:
    """What a site awaits: goods in transit, which are stock, and purchases, which are not."""
    for transit in business.transits:
        if not transit.arrived_on:
            yield transit, transit.target, transit.quantity
    for line in business.purchase_lines:
        if line.open_quantity > 0 and line.moves_stock:
            yield line, line.order.site, line.open_quantity


def drop_shipped(business: Business) -> list[m.Movement]:
    """A drop shipment's way into stock and out again, where an ERP books one."""
    return [each for each in business.paper_movements if is_drop_shipment(each)]


def rebates_released(business: Business) -> list[m.ShipmentLine]:
    return [line for line in business.shipment_lines if is_rebate(line)]


def other_side(line: m.OrderLine, business: Business) -> m.OrderLine:
    """A drop shipment's purchase line for its sales line, and the reverse."""
    if line.order.serves:
        return next(x for x in business.sales_lines if x.order == line.order.serves)
    return next(x for x in business.purchase_lines if x.order.serves == line.order)
