"""What a user should hear about a delivery that lands."""

from collections import Counter

from erp_medallion.core.sql import first_values, literal, one_row, quoted
from erp_medallion.landing.batch import Batch
from erp_medallion.landing.rows import Rows

FEW_TENANTS = 20


def announce(batch: Batch, counts: Counter[str]) -> None:
    """Called once the plan is made and before bronze changes."""
    staged = batch.staged
    table, feed = staged.loaded.table, staged.loaded.feed
    if staged.rejected:
        part, line, reason = one_row(
            batch.connection,
            "select _erp_part, _erp_line, _erp_rejection from staged "
            "where _erp_rejection is not null order by _erp_rejection, 1, 2 limit 1",
        )
        batch.notes.append(
            f"{staged.loaded.place(part, line)}: {reason}. {staged.rejected:,} row(s) of this "
            "delivery are rejected; see audit.rejected_rows."
        )
    if staged.loaded.delivery.is_key_list:
        return
    is_explained = staged.loaded.delivery.is_load or staged.loaded.delivery.is_whole
    if (
        feed.markers
        and staged.read
        and not (is_explained or any(map(staged.rows.has, feed.signals)))
    ):
        batch.note(f"it has no column of the {feed.name} feed, so it can add and change rows only.")
    if counts["superseded"] and not feed.is_whole:
        batch.note(f"{counts['superseded']:,} row(s) are older than bronze's and not applied.")
    if not batch.earlier:
        return
    if feed.signals and not (feed.is_whole or table.key or feed.key or "deletes" in table.meta):
        batch.note(
            f"{table.name} has no key, so a change finds its row only if it holds all the old "
            "values. A snapshot of this table is safer."
        )
    _announce_columns(batch)
    if counts["inserted"]:
        _announce_tenants(batch)
    changed = sum(counts[action] for action in ("inserted", "updated", "deleted", "removed"))
    if changed and table.meta.get("holds_scale"):
        batch.note(
            f"{changed:,} row(s) of {table.name} changed. It holds a scale, so numbers that were "
            "already reported may move."
        )


def _announce_columns(batch: Batch) -> None:
    entry = batch.entry
    own = batch.staged.loaded.feed.columns
    if added := [name for name in entry.added_columns if name not in own]:
        batch.note(f"new column(s) {', '.join(added)}.")
    before = next((e.delivered_columns for e in batch.earlier[::-1] if e.delivered_columns), [])
    gone = [name for name in before if name not in entry.delivered_columns]
    gone = [name for name in gone if name not in own]
    if gone and entry.delivered_columns:
        batch.note(f"the column(s) {', '.join(gone)} no longer arrive, and are NULL in its rows.")


def _announce_tenants(batch: Batch) -> None:
    loaded, rows = batch.staged.loaded, batch.staged.rows
    stored = Rows(loaded.table, loaded.feed, loaded.settings, batch.store.columns)
    for tenant in filter(rows.has, loaded.table.listed("tenant")):
        name = loaded.table.find(tenant, loaded.columns) or tenant
        column = quoted(loaded.table.find(tenant, batch.store.columns) or tenant)
        arriving = "latest semi join (from plan where action = 'inserted') using (_erp_match_key)"
        spelled = f"select distinct {rows.stored(name)} from {arriving} limit {FEW_TENANTS + 1}"
        values = first_values(batch.connection, spelled)
        # The search for a known tenant ends at its first row, so bronze is seldom read whole.
        holding = f"select 1 from {batch.store.rows} where {column} ="
        if len(values) <= FEW_TENANTS and all(
            first_values(batch.connection, f"{holding} {literal(value)} limit 1")
            for value in values
        ):
            continue
        new = first_values(
            batch.connection,
            f"""
            select distinct {rows.text(tenant)} from {arriving}
            where {rows.plain(tenant)} not in (
                select {stored.plain(tenant)}
                from (select distinct {column} from {batch.store.rows})
                union select ''
            )
            order by 1 limit 20
            """,
        )
        if new:
            batch.note(
                f"{tenant} {', '.join(map(repr, new))} is new in {loaded.table.name}. It counts "
                "in gold unless `exclude_tenants` lists it."
            )
