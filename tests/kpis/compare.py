"""Reads each KPI from gold, as an analyst would roll it up, and compares it with plain Python."""

from erp_medallion.simulator.model import Item, Site
from tests.kpis.expected import plan_for

ITEM = "join gold.dim_item as item on item.item_key = kpi.current_item_key"
SITE = "join gold.dim_site as site on site.site_key = kpi.current_site_key"

# For each KPI: its view and joins, what it is grouped by, its figures, and the relative tolerance.
# Amounts get one, since an ERP books them rounded to its currency's decimals.
BY_PARTNER = {
    "otif": (
        "agg_otif as kpi",
        ["month_start_date"],
        "sum(scored_count), sum(on_time_count), sum(in_full_count), sum(otif_count)",
        0,
    ),
    "fill_rate": (
        f"agg_fill_rate as kpi {ITEM}",
        ["item_number"],
        "sum(line_count), sum(filled_line_count), sum(ordered_quantity), sum(filled_quantity)",
        0,
    ),
    "lead_time": (
        "agg_lead_time as kpi",
        [],
        """sum(done_count), sum(total_days) / sum(done_count),
        sqrt(sum(total_squared_days) / sum(done_count) - (sum(total_days) / sum(done_count)) ** 2),
        min(shortest_days), max(longest_days)""",
        0,
    ),
    "open_value": ("agg_open_orders as kpi", ["age_band"], "sum(open_reporting_amount)", 1e-4),
}
OTHERS = {
    "sales": (
        f"agg_sales as kpi {ITEM}",
        ["item_number"],
        "sum(net_quantity), sum(returned_reporting_amount), sum(net_reporting_amount)",
        1e-4,
    ),
    "stock": (
        f"fct_inventory_snapshots as kpi {ITEM} {SITE}",
        ["site_number", "item_number", "snapshot_date"],
        "sum(on_hand_quantity)",
        0,
    ),
    "stock_value": (
        f"agg_inventory_turns as kpi {SITE}",
        ["site_number"],
        "sum(on_hand_reporting_amount)",
        1e-4,
    ),
    "turns": (
        f"agg_inventory_turns as kpi {ITEM} {SITE}",
        ["site_number", "item_number"],
        "sum(on_hand_quantity), sum(average_quantity), sum(yearly_issued_quantity)",
        0,
    ),
    "slow_moving": (
        f"rpt_slow_moving_stock as kpi {ITEM} {SITE}",
        ["site_number", "item_number"],
        "sum(idle_days)",
        0,
    ),
    "plan_accuracy": (
        f"agg_plan_accuracy as kpi {ITEM} {SITE}",
        ["item_number", "site_number", "month_start_date"],
        "sum(actual_quantity), sum(absolute_error)",
        0,
    ),
}
KPIS = [(kpi, partner) for kpi in BY_PARTNER for partner in ("customer", "supplier")]
KPIS += [(kpi, None) for kpi in OTHERS]


def plan_rows(system, business, dialect):
    return [
        f"v1,{system},,{dialect.item_number(item)},{dialect.site_number(site)},{month},{quantity}"
        for (item, site, month), quantity in plan_for(business).items()
    ]


def kpi_differences(warehouse, system, kpis, dialect, kpi, partner=None):
    source, keys, figures, tolerance = (BY_PARTNER | OTHERS)[kpi]
    rows = warehouse.query(
        f"select {', '.join([*keys, figures])} from gold.{source} where kpi.source_system = ? "
        + (f"and partner_type = '{partner}' " if partner else "")
        + "group by all",
        system,
    )
    found = {row[: len(keys)]: row[len(keys) :] for row in rows}

    def spell(part):
        spellings = {Item: dialect.item_number, Site: dialect.site_number}
        return spellings.get(type(part), lambda same: same)(part)

    computed = getattr(kpis, kpi)(*[partner] if partner else [])
    expected = {
        tuple(map(spell, key if isinstance(key, tuple) else (key,))): values
        for key, values in (computed.items() if keys else [((), computed)])
    }
    assert expected, f"the business has nothing for {kpi}"

    def agree(key):
        return (key in found and key in expected) and all(
            a is not None and abs(float(a) - float(b)) <= 1e-6 + tolerance * (abs(float(b)) + 100)
            for a, b in zip(found[key], expected[key], strict=True)
        )

    return [
        f"{kpi} {key}: {found.get(key)}, expected {expected.get(key)}"
        for key in found.keys() | expected.keys()
        if not agree(key)
    ]
