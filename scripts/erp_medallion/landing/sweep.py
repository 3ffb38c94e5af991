"""A table that lists what the source deleted from other tables: NetSuite's deletedrecord.

Its registry entry has `deletes`: the column with the `id`, the columns that may hold the `type`,
and for each of the `tables` its `columns` with such an id and their `types`.
Such ids are never used again, so no order is needed, and a row that arrives late goes at once.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from erp_medallion.core.sql import among, any_of, first_values, literal
from erp_medallion.landing.batch import Batch
from erp_medallion.landing.ledger import Entry, touch
from erp_medallion.landing.rows import Rows
from erp_medallion.landing.store import Store
from erp_medallion.spec.registry import Erp, Table
from erp_medallion.spec.systems import System


def linked_tables(erp: Erp, name: str, entries: Iterable[Entry]) -> set[str]:
    """The tables whose rows a delivery of this one can change, or be changed by."""
    landed = {entry.table_name for entry in entries if entry.status == "landed"}
    linked = {name}
    for log in _logs(erp, name):
        if log.name in landed:
            linked |= {log.name, *log.meta["deletes"]["tables"]}
    return linked


def sweep(batch: Batch, system: System) -> None:
    """Called once the delivery is in bronze."""
    own, erp = batch.store, system.erp
    for log in _logs(erp, own.table):
        listed = own if log.name == own.table else Store(batch.connection, own.system, log.name)
        if not listed.exists:
            continue
        rule = log.meta["deletes"]
        rows = _rows(batch, log, listed)
        stale = []
        for name, target in rule["tables"].items():
            if own.table not in (log.name, name):
                continue
            store = own if name == own.table else Store(batch.connection, own.system, name)
            if not store.exists:
                continue
            named = f"from {listed.rows} where {_of_types(rows, rule, target['types'])}"
            ids = f"select {rows.plain(rule['id'])} {named} and {rows.text(rule['id'])} <> ''"
            values = map(_rows(batch, erp.tables[name], store).plain, target["columns"])
            _remove(batch, store, any_of(f"{value} in ({ids})" for value in values))
            no_id = f"select 1 {named} and {rows.text(rule['id'])} = ''"
            no_id += f" and _erp_batch_id = {batch.id} limit 1"
            if listed is own and first_values(batch.connection, no_id):
                stale.append(name)
        # A snapshot shows its own deletes, and so does a feed that marks them.
        feeds = {name: system.feed(name) for name in stale}
        stale = [n for n, feed in feeds.items() if not feed.shows_deletes]
        if stale and not batch.is_accepted:
            raise batch.held(
                f"{batch.entry.source_file}: it names deleted records without their {rule['id']}, "
                f"so they would stay in {', '.join(stale)}. Export {rule['id']}, or land those "
                "tables as snapshots."
            )
        if listed is own:
            _note_other_types(batch, rows, rule)


def _logs(erp: Erp, name: str) -> list[Table]:
    return [
        table
        for table in erp.tables.values()
        if "deletes" in table.meta and name in (table.name, *table.meta["deletes"]["tables"])
    ]


def _rows(batch: Batch, table: Table, store: Store) -> Rows:
    loaded = batch.staged.loaded
    return Rows(table, loaded.feed, loaded.settings, store.columns)


def _of_types(rows: Rows, rule: Mapping[str, Any], types: Iterable[str]) -> str:
    """`Sales Order`, `SALESORDER` and `salesOrder` are one type."""
    return any_of(
        among(f"regexp_replace(lower({rows.text(name)}), '[^a-z]', '', 'g')", types)
        for name in rule["type"]
    )


def _remove(batch: Batch, store: Store, condition: str) -> None:
    (count,) = first_values(
        store.connection, f"select count(*) from {store.rows} where {condition}"
    )
    if count:
        store.ensure_log()
        store.connection.execute(
            f"""
            insert into {store.log} by name
            select
                *, 'removed' as _erp_change, {batch.id} as _erp_changed_by,
                {literal(batch.entry.landed_at)} as _erp_changed_at
            from {store.rows} where {condition};
            delete from {store.rows} where {condition}
            """
        )
        batch.entry.rows_removed += count
        # The ledger counts these under the delivery's table, and reconciliation under their own.
        mark = f"{literal(store.table)}, {batch.id}, 'swept', '', {count}"
        store.connection.execute(f"insert into {store.marks} values ({mark})")
        if store.table != batch.store.table:
            touch(store.connection, store.system, store.table, batch.entry.source_file)


def _note_other_types(batch: Batch, rows: Rows, rule: Mapping[str, Any]) -> None:
    known = {name for target in rule["tables"].values() for name in target["types"]}
    spelled = ", ".join(f"nullif({rows.text(name)}, '')" for name in rule["type"])
    others = first_values(
        batch.connection,
        f"""
        select distinct coalesce({spelled}, '') from {batch.store.rows}
        where _erp_batch_id = {batch.id} and not {_of_types(rows, rule, sorted(known))}
        order by 1 limit 10
        """,
    )
    if others:
        batch.note(f"no table holds the record type(s) {', '.join(map(repr, others))}.")
