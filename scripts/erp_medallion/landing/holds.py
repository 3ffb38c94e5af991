"""Deliveries that would lose or double rows if they are not what they seem. A person decides."""

from collections import Counter

from erp_medallion.core.sql import first_values, one_row, quoted
from erp_medallion.landing.batch import Batch
from erp_medallion.landing.doubts import (
    hold_at_first,
    newer_changes,
    restarted_changes,
    updates_of_nothing,
)
from erp_medallion.landing.ordering import is_doubtful
from erp_medallion.landing.rows import Rows
from erp_medallion.landing.store import Store

FEW_ROWS = 5
MANY_ROWS = 1_000


def hold_if_doubtful(batch: Batch, counts: Counter[str]) -> None:
    """Called once the plan is made and before bronze changes."""
    loaded = batch.staged.loaded
    for doubt in loaded.doubts:
        raise batch.held(doubt)
    if "paired" in loaded.feed.markers:
        _hold_if_unpaired(batch)
    hold_at_first(batch, updates_of_nothing(batch))
    if not batch.earlier:
        return
    if loaded.delivery.caution:
        raise batch.held(loaded.delivery.caution)
    if loaded.delivery.is_load:
        _hold_reload(batch)
    ordering = [name for part in loaded.feed.order for name in part.columns]
    if loaded.feed.by_line:
        ordering = list(filter(batch.staged.rows.has, ordering))
    if not (ordering or loaded.feed.is_journal):
        _hold_if_unordered(batch, counts)
    elif counts["superseded"] and not loaded.feed.is_whole:
        hold_at_first(batch, newer_changes(batch))
    hold_at_first(batch, restarted_changes(batch))
    if counts["removed"] and loaded.is_whole:
        _hold_if_short(batch, counts)
    if batch.delivered_columns and (counts["inserted"] or counts["updated"]):
        _hold_if_narrower(batch)
    if not (loaded.table.key or loaded.feed.key):
        _hold_keyless_updates(batch)


def _hold_if_short(batch: Batch, counts: Counter[str]) -> None:
    """Ordinary deletes are few, and come with new rows. A file that stopped early has none."""
    loaded, store = batch.staged.loaded, batch.store
    table = loaded.table
    replaced = "not _erp_is_archived"
    if loaded.feed.is_whole and loaded.settings["scope"]:
        scope = Rows(table, loaded.feed, loaded.settings, store.columns).scope()
        replaced += f" and {scope} in (select subject from scopes)"
    (stored,) = one_row(batch.connection, f"select count(*) from {store.rows} where {replaced}")
    removed = counts["removed"] - _moved(batch)
    is_short = (
        (removed == stored and not loaded.settings["scope"])
        or removed > max(2, stored / 2)
        or removed > max(2 * FEW_ROWS, stored / 4)
        or removed - counts["inserted"] > max(FEW_ROWS, min(stored / 100, MANY_ROWS))
    )
    piece = "If it is only a piece of the table, set `scope` or `feed`, or name its files part-*."
    if not removed:
        return
    if batch.staged.rounded:
        hint = "A spreadsheet has spoiled some of its keys, as in 1.23457E+11: export it again."
    elif table.meta.get("never_deleted"):
        hint = f"Only archiving removes such posted rows, so it seems cut off or filtered. {piece}"
    elif is_short and not table.meta.get("empties_by_nature"):
        hint = f"It seems cut off or filtered. {piece}"
    else:
        return
    raise batch.held(
        f"{batch.entry.source_file}: this delivery would delete {removed:,} of the {stored:,} "
        f"rows of {table.name}. {hint}"
    )


def _moved(batch: Batch) -> int:
    """How many of the rows that leave are in the table's history table, which landed first."""
    table = batch.staged.loaded.table
    if not table.moves_to:
        return 0
    history = Store(batch.connection, batch.store.system, table.moves_to)
    if not history.exists:
        return 0
    moved = f"plan semi join {history.rows} using (_erp_match_key) where action = 'removed'"
    return int(one_row(batch.connection, f"select count(*) from {moved}")[0])


def _hold_if_narrower(batch: Batch) -> None:
    table, store = batch.staged.loaded.table, batch.store
    before = next((e.delivered_columns for e in batch.earlier[::-1] if e.delivered_columns), [])
    gone = [
        column
        for name in table.columns
        if (column := table.find(name, before)) and not table.find(name, batch.delivered_columns)
    ]
    if not gone or batch.staged.loaded.feed.omits_blanks:
        return
    # The files of another scope may have other columns.
    rows = store.rows
    if batch.staged.loaded.settings["scope"]:
        rows += " semi join (from plan where action = 'updated') using (_erp_match_key)"
    filled = ", ".join(f"bool_or(trim({quoted(name)}) <> '')" for name in gone)
    has_values = one_row(batch.connection, f"select {filled} from {rows}")
    if lost := [name for name, has in zip(gone, has_values, strict=True) if has]:
        raise batch.held(
            f"{batch.entry.source_file}: it lacks the column(s) {', '.join(lost)}, which earlier "
            f"deliveries of {table.name} filled. They would be NULL in its rows. Export them too."
        )


def _hold_if_unordered(batch: Batch, counts: Counter[str]) -> None:
    """Names such as `old` and `new` order nothing. Arrival does, unless it contradicts them."""
    loaded = batch.staged.loaded
    if loaded.feed.is_whole:
        if counts.keys() <= {"unchanged"}:
            return
        rivals = "select holder, mark from scopes where holder is not null"
    else:
        rivals = f"""
            select old._erp_batch_id, old._erp_file_order
            from {batch.store.rows} as old
            join latest using (_erp_match_key)
            where old._erp_row_hash <> latest._erp_row_hash or latest._erp_kind = 'delete'"""
    entries = {entry.batch_id: entry for entry in batch.earlier}
    own = loaded.delivery.file_order
    for holder, order in batch.connection.execute(
        f"select distinct * from ({rivals}) order by all"
    ).fetchall():
        rival = entries.get(holder)
        if rival is None or rival.source_file == batch.entry.source_file:
            continue
        if not batch.shares_names(rival):
            continue
        came_together = batch.first_run(rival) == batch.first_run(batch.entry)
        # `<table>.csv` is the first load of a window, and the folder holds what followed.
        follows_load = not loaded.feed.is_whole and own and not order
        if is_doubtful(order, own) and (own < order or came_together) and not follows_load:
            raise batch.held(
                f"{batch.entry.source_file} and {rival.source_file} have different rows, and "
                "their names do not say which is newer. Remove the older one, or put both in "
                f"the folder {loaded.table.name}/ under names such as 2026-01-31.csv."
            )


def _hold_reload(batch: Batch) -> None:
    if any(entry.source_file == batch.entry.source_file for entry in batch.earlier):
        raise batch.held(
            f"{batch.entry.source_file}: the table was loaded in full again. A load comes before "
            "every change, so it would neither replace changed rows nor remove deleted ones. Name "
            "its files part-1, part-2 in a new folder, and land them with `feed: snapshot`."
        )


def _hold_if_unpaired(batch: Batch) -> None:
    rows = batch.staged.rows
    old, new = one_row(
        batch.connection,
        f"select count(*) filter (old), count(*) filter (not old) from ("
        f"select {rows.marked('old_image')} as old from staged where {rows.marked('paired')})",
    )
    if old > new:
        raise batch.held(
            f"{batch.entry.source_file}: it has the old rows of {old:,} update(s), but the new "
            f"rows of {new:,}, so the others would be deleted. Put the files of one reading of "
            "the stream side by side, as part-1, part-2."
        )


def _hold_keyless_updates(batch: Batch) -> None:
    rows, loaded = batch.staged.rows, batch.staged.loaded
    if first_values(batch.connection, f"select 1 from latest where {rows.is_update()} limit 1"):
        raise batch.held(
            f"{batch.entry.source_file}: it updates rows of {loaded.table.name}, which has no key, "
            "so each would stand beside its old version. Deliver this table with `feed: snapshot`."
        )
