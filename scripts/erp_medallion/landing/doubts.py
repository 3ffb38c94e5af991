"""Single changes that hold a delivery. Each finder gives, by reason, SQL for their lines."""

from collections.abc import Mapping

from erp_medallion.landing.batch import Batch
from erp_medallion.landing.rows import Rows
from erp_medallion.spec.feeds import Order


def hold_at_first(batch: Batch, doubts: Mapping[str, str]) -> None:
    if not doubts:
        return
    lines = " union all ".join(
        f"select *, {number} from ({query})" for number, query in enumerate(doubts.values())
    )
    for part, line, number in batch.connection.execute(f"{lines} order by all limit 1").fetchall():
        raise batch.held(f"{batch.staged.loaded.place(part, line)}: {list(doubts)[number]}")


def newer_changes(batch: Batch) -> dict[str, str]:
    """Changes that lose by the feed's order, although they may be newer than bronze's rows."""
    loaded, rows = batch.staged.loaded, batch.staged.rows
    stored = Rows(loaded.table, loaded.feed, loaded.settings, batch.store.columns)
    clock = Order(loaded.feed.clock or "")
    losers = f"""
        select new._erp_part, new._erp_line
        from (select *, {rows.order_part(clock)} as _erp_clock from latest) as new
        semi join (from plan where action = 'superseded') using (_erp_match_key)
        join (select *, {stored.order_part(clock)} as _erp_clock from {batch.store.rows}) as old
            using (_erp_match_key)
        where {batch.comparable("old._erp_order")} <> ''"""
    is_newer = """
        new._erp_clock > old._erp_clock and old._erp_clock <> ''
        and (new._erp_kind = 'delete' or new._erp_row_hash <> old._erp_row_hash)"""
    names = " or ".join(each.column for each in loaded.feed.order)
    no_place = (
        f"this delete has no {names}, so it counts as older than bronze's row, which would "
        "stay. Export it with the feed's order."
    )
    restarted = (
        f"by {clock.column} this change is newer than bronze's row, but by its position it is "
        "older, and would be dropped. If the source's log has started again, set "
        f"`order_by: [{clock.column}]`."
    )
    return {
        no_place: f"{losers} and new._erp_order = '' and (new._erp_kind = 'delete' or {is_newer})",
        restarted: f"{losers} and {is_newer}",
    }


def restarted_changes(batch: Batch) -> dict[str, str]:
    """With no time beside it, a lower position in a later file is a replay or a new trail."""
    loaded = batch.staged.loaded
    if not (time := loaded.feed.restarts_without) or loaded.delivery.is_version:
        return {}
    store, has_no_time = batch.store, f"{batch.staged.rows.text(time)} = '' and _erp_order <> ''"
    reason = (
        "this change has a lower position than one before it, and would be dropped. It has no "
        f"{time}, so it may as well be from a new trail. Export {time} too, or if there is only "
        "one trail, set `order_by: [pos]`."
    )
    lines = f"""
        select new._erp_part, new._erp_line
        from (from staged where {has_no_time}) as new
        join (
            select _erp_match_key, _erp_order, _erp_file_order, _erp_row_hash from {store.rows}
            union all
            select match_key, feed_order, file_order, null from {store.deletes} where {store.mine}
        ) as old using (_erp_match_key)
        where new._erp_order < {batch.comparable("old._erp_order")}
            and old._erp_file_order < {batch.file_order}
            and if(new._erp_kind = 'delete', null, new._erp_row_hash)
                is distinct from old._erp_row_hash
        union all
        select _erp_part, _erp_line from staged
        where {has_no_time} and _erp_order < {batch.truncated_at(is_earlier=True)}"""
    return {reason: lines}


def updates_of_nothing(batch: Batch) -> dict[str, str]:
    """An update of a key that has no row came from another key, whose row would stay."""
    loaded, rows, store = batch.staged.loaded, batch.staged.rows, batch.store
    prefix = loaded.feed.old_key_prefix
    if not (prefix and loaded.table.key) or loaded.is_whole or rows.is_update() == "false":
        return {}
    # A file that comes late updates a row that later ones have replaced, or kept out of bronze.
    past = f"select subject as _erp_match_key, mark as _erp_order from {batch.marks('outranked')}"
    if store.has_log:
        past += f" union all select _erp_match_key, _erp_order from {store.log}"
    versions = f"""
        select _erp_match_key, _erp_order from {store.rows}
        union all
        from ({past}) semi join (from plan where action = 'superseded') using (_erp_match_key)"""
    lines = f"""
        select _erp_part, _erp_line
        from (
            select
                _erp_part, _erp_line, _erp_match_key, _erp_order, {rows.is_update()} as is_update,
                lag(_erp_kind) over (partition by _erp_match_key order by _erp_order) as follows
            from staged where _erp_rejection is null
        ) as new
        anti join (from staged where _erp_kind = 'delete') using (_erp_part, _erp_line)
        anti join ({versions}) as old
            on old._erp_match_key = new._erp_match_key and new.follows is null
                and {batch.comparable("old._erp_order")} <= new._erp_order
        where is_update and follows is distinct from 'full'"""
    reason = (
        f"this updates a key that {loaded.table.name} does not hold. If its full load or an "
        "earlier file is missing, copy that too. Otherwise the update changed the key, and the old "
        "row would stay: land the table with `feed: snapshot` in place of this file, and give the "
        f"DMS task the rule add-before-image-columns, with the prefix {prefix.upper()}."
    )
    return {reason: lines}
