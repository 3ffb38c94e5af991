"""Applying one staged delivery to bronze, inside the caller's transaction."""

from collections import Counter

from erp_medallion.core.sql import among, first_values, literal, quoted
from erp_medallion.landing import notices, rejects
from erp_medallion.landing.batch import Batch
from erp_medallion.landing.holds import hold_if_doubtful
from erp_medallion.landing.partial import complete_rows
from erp_medallion.landing.plan import (
    plan_changes,
    plan_key_list,
    plan_snapshot,
    remembered_deletes,
)
from erp_medallion.landing.rematch import rematch

LEAVING = ("updated", "restated", "deleted", "removed")
ARRIVING = ("inserted", "updated", "restated")


def merge(batch: Batch) -> None:
    entry = batch.entry
    twins = rematch(batch)
    _plan(batch)
    counts = Counter(
        dict(batch.connection.execute("select action, count(*) from plan group by all").fetchall())
    )
    if not batch.is_accepted:
        hold_if_doubtful(batch, counts)
    entry.delivered_columns = batch.delivered_columns
    notices.announce(batch, counts)

    if any(counts[action] for action in LEAVING):
        _retire(batch)
    if any(counts[action] for action in ARRIVING):
        is_all = counts.keys() <= {*ARRIVING, "removed"}
        chosen = "" if is_all else f"semi join {_planned(ARRIVING)} using (_erp_match_key)"
        insert_rows(batch, f"latest {chosen}")
    if counts["deleted"] or counts["remembered"]:
        planned = _planned(("deleted", "remembered"))
        remember_deletes(batch, f"latest semi join {planned} using (_erp_match_key)")
    if counts["superseded"] and batch.staged.loaded.feed.old_key_prefix:
        late = f"latest semi join {_planned(('superseded',))} using (_erp_match_key)"
        versions = f"select _erp_match_key, _erp_order from {late} where _erp_kind = 'full'"
        batch.mark("outranked", versions)
    if entry.replaces and batch.store.has_log:
        _restore_replaced(batch)
    rejects.record(batch)
    count_rows(batch, counts + Counter(removed=twins))


def count_rows(batch: Batch, counts: Counter[str]) -> None:
    """Fill in the ledger's entry from how often each action was taken."""
    staged, entry = batch.staged, batch.entry
    entry.rows_read, entry.rows_rejected = staged.read, staged.rejected
    entry.rows_inserted, entry.rows_updated = counts["inserted"], counts["updated"]
    entry.rows_unchanged = counts["unchanged"] + counts["restated"] + counts["remembered"]
    entry.rows_deleted, entry.rows_removed = counts["deleted"], counts["removed"]
    applied = entry.rows_inserted + entry.rows_updated + entry.rows_unchanged + entry.rows_deleted
    entry.rows_superseded = staged.read - staged.rejected - applied


def _plan(batch: Batch) -> None:
    staged, store = batch.staged, batch.store
    if staged.loaded.delivery.is_key_list:
        plan_key_list(batch)
        return
    batch.columns = staged.loaded.columns
    batch.entry.added_columns = store.widen(batch.columns)
    if staged.loaded.feed.is_whole:
        plan_snapshot(batch)
        return
    if "truncate" in staged.kinds:
        batch.mark(
            "truncate", "select '', max(_erp_order) from staged where _erp_kind = 'truncate'"
        )
    if "partial" in staged.kinds or (store.has_events and staged.loaded.feed.has_partials):
        complete_rows(batch)
    plan_changes(batch)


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
        join {_planned(LEAVING)} as leaving on old.{store.address} = leaving._erp_address;

        delete from {store.rows}
        where {store.address} in (select _erp_address from {_planned(LEAVING)})
        """
    )


def insert_rows(batch: Batch, source: str) -> int:
    """`source` has the columns of `latest`. Returns how many rows it had."""
    rows = batch.staged.rows
    values = "".join(f"{rows.stored(name)} as {quoted(name)}, " for name in batch.columns)
    (count,) = first_values(
        batch.connection,
        f"""
        insert into {batch.store.rows} by name
        select
            {values}
            coalesce(_erp_record_key, _erp_match_key) as _erp_record_key,
            {batch.id} as _erp_batch_id,
            {literal(batch.entry.landed_at)} as _erp_ingestion_ts,
            concat_ws('-', {batch.id}, _erp_part, _erp_line, _erp_image) as _erp_event_id,
            {batch.source_file} as _erp_source_file,
            _erp_is_archived, _erp_match_key, _erp_row_hash, _erp_order,
            {batch.file_order} as _erp_file_order,
            {batch.id} as _erp_written_by
        from {source}
        """,
    )
    return int(count)


def remember_deletes(batch: Batch, source: str) -> None:
    batch.connection.execute(
        f"""
        insert into {batch.store.deletes}
        select
            {literal(batch.store.table)}, {batch.id}, _erp_match_key, _erp_order, {batch.file_order}
        from {source}
        where _erp_kind in ('delete', 'closed')
        """
    )


def _restore_replaced(batch: Batch) -> None:
    """Where the replaced file had changed or deleted another file's row, that row returns."""
    store = batch.store
    order = f"({batch.comparable('_erp_order')}, _erp_file_order)"
    (restored,) = first_values(
        batch.connection,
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
        """,
    )
    batch.mark("restored", f"select '', {restored}")
