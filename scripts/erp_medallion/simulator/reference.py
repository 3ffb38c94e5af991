"""The files that a user would keep in landing/reference/ for the simulated business."""

from collections.abc import Mapping

from erp_medallion.simulator.business import Business
from erp_medallion.simulator.dialect import Dialect, Rows


def cross_reference(business: Business, dialects: Mapping[str, Dialect]) -> Rows:
    """One group-wide number for each item, whatever each system calls it and its unit."""
    for system, dialect in dialects.items():
        for item in business.items:
            yield (
                "cross_reference",
                {
                    "member_type": "item",
                    "system": system,
                    "number": dialect.item_number(item),
                    "group_wide_number": f"ITEM-{item.number}",
                    "group_wide_unit": item.base_unit,
                    "group_wide_factor": 1,
                },
            )
