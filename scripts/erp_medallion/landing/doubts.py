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
