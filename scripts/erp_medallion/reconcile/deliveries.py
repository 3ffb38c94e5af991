"""From the rows that were delivered to those that bronze holds, by the load ledger."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from erp_medallion.core.sql import quoted
from erp_medallion.engines.engine import Engine
from erp_medallion.landing.ledger import Entry
from erp_medallion.reconcile.bridge import (
    ALL_TENANTS,
    SAMPLES,
    TO_BRONZE,
    UNEXPLAINED,
    Bridge,
    Line,
)
from erp_medallion.spec.systems import System


def delivery_bridge(
    engine: Engine,
    entries: Sequence[Entry],
    held: int,
    is_checked: bool,
    hidden: str = "false",
) -> Bridge:
    """`entries` are the landed deliveries of one table, and `held` is what bronze has of it.
    `hidden` is the SQL condition that its rows of an excluded tenant meet."""
    system, table = entries[0].source_system, entries[0].table_name
    data = [entry for entry in entries if not entry.is_key_list]

    marks = engine.rows(
        f"""
        select kind, table_name, batch_id, sum(cast(mark as bigint))
        from bronze_{system}._erp_marks where kind in ('swept', 'restored') group by 1, 2, 3"""
    )

    def marked(wanted: str) -> int:
        return sum(int(count) for kind, name, _, count in marks if (kind, name) == (wanted, table))

    # A delivery of a list of deleted records counts what it removed from other tables as its own.
    batches = {entry.batch_id for entry in entries}
    swept_by = sum(int(n) for kind, _, batch, n in marks if kind == "swept" and batch in batches)
    causes = {
        "rejected": -sum(entry.rows_rejected for entry in data),
        "superseded": -sum(entry.rows_superseded + entry.rows_updated for entry in data),
        "delivered again unchanged": -sum(entry.rows_unchanged for entry in data),
        "deleted, with the rows that say so": -2 * sum(entry.rows_deleted for entry in data),
        "absent from a later snapshot, key list or reload": swept_by
        - sum(entry.rows_removed for entry in entries),
        "named in a list of deleted records": -marked("swept"),
        "restored when a file was replaced": marked("restored"),
    }
    delivered = sum(entry.rows_read for entry in data)
    lines = [Line("start", f"rows in {len(data)} delivery(ies)", delivered)]
    lines += [Line("cause", label, count) for label, count in causes.items() if count]
    if rest := held - delivered - sum(causes.values()):
        label = "bronze does not hold what the load ledger says was landed"
        keys = _doubled(engine, system, table, hidden) if held else []
        lines.append(Line(UNEXPLAINED, label, rest, None, keys))
    lines.append(Line("end", "bronze", held))
    target = f"bronze_{system}.{table} (deliveries)"
    return Bridge(system, table, ALL_TENANTS, TO_BRONZE, target, lines, is_checked)


def _doubled(engine: Engine, system: str, table: str, hidden: str) -> list[str]:
    query = f"""
        select min(_erp_record_key) from bronze_{system}.{quoted(table)} where not {hidden}
        group by _erp_match_key having count(*) > 1
        order by 1 limit {SAMPLES}"""
    return [key for (key,) in engine.rows(query)]


def stale_tables(system: System, entries: Sequence[Entry], now: datetime) -> Iterator[str]:
    """`entries` are the system's landed deliveries, oldest first."""
    latest = {entry.table_name: entry.landed_at for entry in entries if not entry.is_key_list}
    limits = {
        name: system.settings(name)["stale_after_days"]
        for name in filter(system.is_enabled, system.erp.tables)
    }
    for table, moment in sorted(latest.items()):
        limit = limits.get(table)
        if limit is not None and (now - moment) / timedelta(days=1) > limit:
            yield (
                f"{system.name}.{table} was last delivered on {moment:%Y-%m-%d}, "
                f"{(now - moment).days} day(s) ago, and `stale_after_days` is {limit}."
            )
