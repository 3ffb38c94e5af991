"""Applying one staged delivery to bronze, inside the caller's transaction."""

from collections import Counter

from erp_medallion.landing import notices
from erp_medallion.landing.batch import Batch, Held
from erp_medallion.landing.plan import plan_changes, plan_snapshot, remembered_deletes
from erp_medallion.landing.sql import among, first_values, literal, quoted

LEAVING = ("updated", "restated", "deleted", "removed")
ARRIVING = ("inserted", "updated", "restated")
GUARDED_ROWS = 100


def merge(batch: Batch) -> None:
    staged, entry = batch.staged, batch.entry
    loaded = staged.loaded
    entry.added_columns = batch.store.widen(loaded.columns)
    if "truncate" in staged.kinds:
        batch.mark("truncate", "select '', max(_erp_order) from staged where _erp_kind = 'truncate'")
    (plan_snapshot if loaded.feed.is_whole else plan_changes)(batch)
    counts = Counter(
        dict(batch.connection.execute("select action, count(*) from plan group by all").fetchall())
    )
    if loaded.feed.is_whole and counts["removed"] and not batch.is_accepted:
        _hold_if_drastic(batch, counts["removed"])
    notices.announce(batch, counts)

    if any(counts[action] for action in LEAVING):
        _retire(batch)
    if any(counts[action] for action in ARRIVING):
        _insert(batch)
    if counts["deleted"] or counts["remembered"]:
        _remember_deletes(batch)
    if entry.replaces and batch.store.has_log:
        _restore_replaced(batch)
    if staged.rejected:
        _keep_rejects(batch)

    entry.rows_read, entry.rows_rejected = staged.read, staged.rejected
    entry.rows_inserted, entry.rows_updated = counts["inserted"], counts["updated"]
    entry.rows_unchanged = counts["unchanged"] + counts["restated"] + counts["remembered"]
    entry.rows_deleted, entry.rows_removed = counts["deleted"], counts["removed"]
    applied = entry.rows_inserted + entry.rows_updated + entry.rows_unchanged + entry.rows_deleted
    entry.rows_superseded = staged.read - staged.rejected - applied


def _hold_if_drastic(batch: Batch, removed: int) -> None:
    table = batch.staged.loaded.table
    (stored,) = first_values(batch.connection, f"select count(*) from {batch.store.rows}")
    if batch.staged.rounded:
        hint = "A spreadsheet has rounded some of its keys, as in 1.23457E+11: export it again."
    elif table.meta.get("empties_by_nature"):
        return
    elif removed == stored or (stored >= GUARDED_ROWS and 2 * removed > stored):
        hint = "If it is only a piece of the table, set `scope` or `feed`, or name its files part-*."
    else:
        return
    name = batch.entry.source_file
    raise Held(
        f"{name}: this snapshot would delete {removed:,} of the {stored:,} rows of {table.name}. "
        f"{hint} If it is right, run `erp-medallion land --accept {name}`."
    )


def _planned(actions: tuple[str, ...]) -> str:
    return f"(from plan where {among('action', actions)})"


def _retire(batch: Batch) -> None:
    store = batch.store
    store.ensure_log()
    batch.connection.execute(
        f"""
        insert into {store.log} by name
        select
            old.*,
            leaving.action as _erp_change,
            {batch.id} as _erp_changed_by,
            {literal(batch.entry.landed_at)} as _erp_changed_at
        from {store.rows} as old
        join {_planned(LEAVING)} as leaving using (_erp_match_key);

        delete from {store.rows}
        where _erp_match_key in (select _erp_match_key from {_planned(LEAVING)})
        """
    )


def _files(batch: Batch) -> str:
    names = [part.name for part in batch.staged.loaded.delivery.parts]
    return literal(names[0]) if len(names) == 1 else f"({literal(names)})[_erp_part + 1]"


def _insert(batch: Batch) -> None:
    rows = batch.staged.rows
    values = "".join(f"{rows.stored(name)} as {quoted(name)}, " for name in rows.present)
    batch.connection.execute(
        f"""
        insert into {batch.store.rows} by name
        select
            {values}
            coalesce(_erp_record_key, _erp_match_key) as _erp_record_key,
            {batch.id} as _erp_batch_id,
            {literal(batch.entry.landed_at)} as _erp_ingestion_ts,
            concat_ws('-', {batch.id}, _erp_part, _erp_line) as _erp_event_id,
            {_files(batch)} as _erp_source_file,
            _erp_is_archived, _erp_match_key, _erp_row_hash, _erp_order,
            {batch.file_order} as _erp_file_order,
            {batch.id} as _erp_written_by
        from latest
        semi join {_planned(ARRIVING)} using (_erp_match_key)
        """
    )


def _remember_deletes(batch: Batch) -> None:
    batch.connection.execute(
        f"""
        insert into {batch.store.deletes}
        select
            {literal(batch.store.table)}, {batch.id}, _erp_match_key, _erp_order, {batch.file_order}
        from latest
        semi join {_planned(("deleted", "remembered"))} using (_erp_match_key)
        """
    )


def _restore_replaced(batch: Batch) -> None:
    """Where the replaced file had changed or deleted another file's row, that row returns."""
    store = batch.store
    order = f"({batch.comparable('_erp_order')}, _erp_file_order)"
    batch.connection.execute(
        f"""
        insert into {store.rows} by name
        select
            old.* exclude (_erp_change, _erp_changed_by, _erp_changed_at)
            replace ({batch.id} as _erp_written_by)
        from {store.log} as old
        anti join {store.rows} using (_erp_match_key)
        left join ({remembered_deletes(batch)}) as gone using (_erp_match_key)
        where not ({batch.stands("_erp_changed_by")}) and {batch.stands("_erp_batch_id")}
            and (gone.latest is null or gone.latest < {order})
            and old._erp_order >= {batch.truncated_at()}
        qualify row_number() over (
            partition by _erp_match_key order by {order} desc, _erp_batch_id desc
        ) = 1
        """
    )


def _keep_rejects(batch: Batch) -> None:
    store = batch.store
    values = ", ".join(f"{literal(name)}, {quoted(name)}" for name in batch.staged.loaded.columns)
    batch.connection.execute(
        f"""
        insert into audit.landing_rejects
        select
            '{store.system}', {literal(store.table)}, {_files(batch)}, _erp_line, _erp_rejection,
            json_merge_patch('{{}}', json_object({values})), {batch.id}
        from staged
        where _erp_rejection is not null
        """
    )
