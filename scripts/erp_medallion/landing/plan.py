"""What a delivery would do to bronze, as the temporary table `plan`: one action per key.

A row is `inserted`, `updated`, `unchanged` or `superseded` by a newer one. It is `restated` when
only its place in the order moves. A delete is `deleted`, or only `remembered` if bronze lacks the
key. A row that goes without a delete of its own is `removed`. `_erp_address` finds bronze's row.
"""

import shlex

from erp_medallion.core.sql import among, literal, one_row
from erp_medallion.landing.batch import Batch, Skipped
from erp_medallion.landing.rows import Rows


def plan_snapshot(batch: Batch) -> None:
    store, loaded = batch.store, batch.staged.loaded
    stored = Rows(loaded.table, loaded.feed, loaded.settings, store.columns)
    scope = batch.staged.rows.scope()
    held = f"select distinct {scope} as subject from last_changes"
    if not loaded.settings["scope"]:
        held = "select '' as subject"
    batch.connection.execute(
        f"""
        create temp table scopes as
        select
            subject, mark, holder,
            coalesce(mark > {batch.file_order}, false) and not {batch.is_accepted} as old
        from ({held})
        left join (
            select
                subject, max(batch_id) as holder,
                arg_max({batch.place("mark", "batch_id")}, batch_id) as mark
            from {batch.marks("snapshot")} group by subject
        ) using (subject)
        """
    )
    older, scopes = one_row(batch.connection, "select count(*) filter (old), count(*) from scopes")
    name = loaded.delivery.name
    if older and older == scopes:
        raise Skipped(
            f"{name}: not applied, because by its name it is older than the snapshot that bronze "
            "holds. If it is older, remove it. If it is newer, run "
            f"`erp-medallion land --accept {shlex.quote(name)}`."
        )
    if older:
        batch.note(f"{older} of its {scopes} scope values are older than bronze's and not applied.")
    batch.mark("snapshot", f"select subject, {batch.file_order} from scopes where not old")
    current = "(select subject from scopes where not old)"
    batch.connection.execute(
        f"""
        create temp table plan as
        select
            _erp_match_key,
            case
                when new._erp_row_hash is null then 'removed'
                when new.subject not in {current} then 'superseded'
                when old._erp_row_hash is null then 'inserted'
                when old._erp_row_hash = new._erp_row_hash and not old._erp_is_archived
                    then 'unchanged'
                else 'updated'
            end as action,
            old._erp_address
        from (select _erp_match_key, _erp_row_hash, {scope} as subject from latest) as new
        full join (
            select
                _erp_match_key, _erp_row_hash, _erp_is_archived, {stored.scope()} as subject,
                {store.address} as _erp_address
            from {store.rows}
        ) as old using (_erp_match_key)
        -- An archived row has left the source's table without being deleted.
        where new._erp_row_hash is not null
            or (old.subject in {current} and not old._erp_is_archived)
        """
    )
    if "delete" in batch.staged.kinds and not older:
        deleted = "select _erp_match_key from last_changes where _erp_kind = 'delete'"
        remove(batch, f"_erp_match_key in ({deleted})")


def plan_changes(batch: Batch) -> None:
    store = batch.store
    if batch.staged.loaded.feed.is_journal:
        batch.connection.execute(
            f"update staged set _erp_match_key = {batch.id} || '-' || _erp_match_key"
        )
    # A table's current version holds, even where it was restored to an older one.
    is_version = batch.staged.loaded.delivery.is_version
    replaced = among("old._erp_batch_id", batch.entry.replaces)
    arrives = f"(new._erp_order, {batch.file_order})"
    holds = f"({batch.comparable('old._erp_order')}, {_old_place(batch)})"
    if "retired" in batch.staged.kinds:
        _remember_retired(batch)
    new = f"select *, {_version_key(batch.staged.rows)} as _erp_version_key from latest"
    batch.connection.execute(
        f"""
        create temp table plan as
        select
            _erp_match_key,
            case
                when new._erp_order < {batch.truncated_at()} then 'superseded'
                when {_unlisted(batch)} then 'superseded'
                when not {is_version} and not new._erp_is_completed and (
                    (gone.latest is not null and {arrives} < gone.latest)
                    or (old._erp_batch_id is not null and {arrives} < {holds} and not {replaced})
                ) then 'superseded'
                when new._erp_kind in ('delete', 'closed')
                    then if(old._erp_batch_id is null, 'remembered', 'deleted')
                when old._erp_batch_id is null then 'inserted'
                when old._erp_row_hash <> new._erp_row_hash then 'updated'
                when old._erp_is_archived <> new._erp_is_archived then 'updated'
                when {arrives} = {holds} and not {replaced} then 'unchanged'
                else 'restated'
            end as action,
            old.{store.address} as _erp_address
        from ({new}) as new
        left join {store.rows} as old using (_erp_match_key)
        left join (
            select _erp_match_key as _erp_version_key, latest from ({remembered_deletes(batch)})
        ) as gone using (_erp_version_key)
        """
    )
    if "retired" in batch.staged.kinds:
        _plan_retired(batch, holds)
    if "truncate" in batch.staged.kinds:
        # One that comes again must spare what a snapshot has brought since.
        is_new = f"{batch.truncated_at(is_earlier=True)} < {batch.truncated_at()}"
        remove(batch, f"{is_new} and {batch.comparable('old._erp_order')} < {batch.truncated_at()}")
    if batch.entry.replaces:
        remove(batch, replaced)
    if is_version:
        remove(batch, f"not old._erp_is_archived and {_in_delivered_scope(batch)}")


def _in_delivered_scope(batch: Batch) -> str:
    loaded = batch.staged.loaded
    if not loaded.settings["scope"]:
        return "true"
    stored = Rows(loaded.table, loaded.feed, loaded.settings, batch.store.columns)
    return f"{stored.scope()} in (select {batch.staged.rows.scope()} from latest)"


def _old_place(batch: Batch) -> str:
    return batch.place("old._erp_file_order", "old._erp_batch_id")


def _version_key(rows: Rows) -> str:
    """SQL: what a delete is remembered by."""
    row_id = rows.row_id()
    return f"if({row_id} = '', _erp_match_key, _erp_match_key || '|#' || {row_id})"


def _remember_retired(batch: Batch) -> None:
    batch.connection.execute(
        f"""
        insert into {batch.store.deletes}
        select
            {literal(batch.store.table)}, {batch.id}, {_version_key(batch.staged.rows)},
            max(_erp_order), {batch.file_order}
        from staged where _erp_kind = 'retired' and _erp_rejection is null group by all
        """
    )


def _plan_retired(batch: Batch, holds: str) -> None:
    """A delete of one version spares another. A row that another feed brought could be any."""
    loaded = batch.staged.loaded
    stored = Rows(loaded.table, loaded.feed, loaded.settings, batch.store.columns)
    batch.connection.execute(
        f"""
        insert into plan
        select distinct _erp_match_key, 'deleted', _erp_address
        from (
            select *, {stored.row_id()} as _erp_row_id, {batch.store.address} as _erp_address
            from {batch.store.rows}
        ) as old
        anti join (from plan where action in ('updated', 'restated')) using (_erp_match_key)
        join (
            select _erp_match_key, _erp_order, {batch.staged.rows.row_id()} as _erp_row_id
            from staged where _erp_kind = 'retired' and _erp_rejection is null
        ) as new using (_erp_match_key)
        where old._erp_row_id in ('', new._erp_row_id)
            and {holds} <= (new._erp_order, {batch.file_order})
        """
    )


def plan_key_list(batch: Batch) -> None:
    """A list of every live key removes the rows that it lacks and that came before it began."""
    store = batch.store
    batch.connection.execute(
        "create temp table plan as select _erp_match_key, 'unchanged' as action, "
        f"null::{'bigint' if store.address == 'rowid' else 'varchar'} as _erp_address from latest"
    )
    if store.exists:
        remove(batch, f"{_old_place(batch)} < {batch.file_order}")
    batch.mark("listed_at", f"select '', {batch.file_order}")
    batch.mark("listed", f"select _erp_match_key, {batch.file_order} from latest")
    # The newest list is needed against late rows, and the one before in case that is undone.
    newest = f"select distinct mark from {batch.marks('listed_at')} order by 1 desc limit 2"
    batch.connection.execute(
        f"""
        delete from {store.marks}
        where {store.mine} and kind in ('listed', 'listed_at') and mark not in ({newest})
        """
    )


def _unlisted(batch: Batch) -> str:
    """SQL: a later key list has already shown that this row is gone."""
    if not any(entry.is_key_list and batch.shares_names(entry) for entry in batch.earlier):
        return "false"
    newest = f"(select max(mark) from {batch.marks('listed_at')})"
    return f"""
        {batch.file_order} < {newest}
        and _erp_match_key not in (
            select subject from {batch.marks("listed")} where mark = {newest}
        )"""


def remembered_deletes(batch: Batch) -> str:
    return f"""
        select
            match_key as _erp_match_key,
            max(({batch.comparable("feed_order")}, {batch.place("file_order", "batch_id")}))
                as latest
        from {batch.store.deletes}
        where {batch.store.mine} and {batch.stands("batch_id")}
        group by match_key"""


def remove(batch: Batch, condition: str) -> None:
    """Plan to remove the rows of bronze, as `old`, that the delivery does not itself change."""
    batch.connection.execute(
        f"""
        insert into plan
        select _erp_match_key, 'removed', old.{batch.store.address} from {batch.store.rows} as old
        anti join (from plan where action <> 'superseded') using (_erp_match_key)
        where {condition}
        """
    )
