"""From `staged` to `latest`, the last change to each key."""

from collections.abc import Collection

from duckdb import DuckDBPyConnection

from erp_medallion.core.errors import DataError
from erp_medallion.core.sql import first_values, literal
from erp_medallion.landing.loading import Loaded
from erp_medallion.landing.rows import Rows


def make_latest(
    connection: DuckDBPyConnection, loaded: Loaded, rows: Rows, kinds: Collection[str], read: int
) -> None:
    """Make the views `last_changes`, and `latest`, which in a snapshot leaves out the deletes."""
    changes = "from staged where _erp_rejection is null"
    changes += " and _erp_kind not in ('before', 'truncate', 'retired')"
    if "retired" in kinds:
        _drop_retired(connection, rows)
    if loaded.feed.nets and "delete" in kinds:
        _drop_undone(connection)
    if loaded.feed.moves_keys and "before" in kinds:
        _delete_moved_keys(connection)
    # Equal hashes of different keys would only cost the longer way.
    keys = "select count(distinct hash(_erp_match_key)) from staged"
    if read < 2 or first_values(connection, keys) == [read]:
        connection.execute(f"create temp view last_changes as {changes}")
    else:
        _choose_latest(connection, loaded, rows, changes)
    live = " where _erp_kind not in ('delete', 'closed')" if loaded.feed.is_whole else ""
    connection.execute(
        "create temp view latest as "
        "select *, false as _erp_is_completed, null::varchar as _erp_image from last_changes" + live
    )


def _delete_moved_keys(connection: DuckDBPyConnection) -> None:
    connection.execute(
        """
        update staged set _erp_kind = 'delete'
        where _erp_kind = 'before' and _erp_order <> '' and (
            select bool_and(after._erp_match_key <> staged._erp_match_key)
            from staged as after
            where after._erp_kind = 'full' and after._erp_position = staged._erp_position
        )
        """
    )


def _drop_retired(connection: DuckDBPyConnection, rows: Rows) -> None:
    """Drop the versions that the same delivery goes on to delete."""
    connection.execute(
        f"""
        update staged set _erp_kind = 'before'
        where (_erp_part, _erp_line) in (
            select _erp_part, _erp_line from staged
            qualify _erp_kind = 'full' and _erp_order <= max(_erp_order)
                filter (_erp_kind = 'retired') over (partition by _erp_match_key, {rows.row_id()})
        )
        """
    )


def _drop_undone(connection: DuckDBPyConnection) -> None:
    """An insert and a delete of the same values change nothing, whichever came first."""
    connection.execute(
        """
        update staged set _erp_kind = 'before'
        where (_erp_part, _erp_line) in (
            select _erp_part, _erp_line from staged
            window
                equal as (partition by _erp_row_hash, _erp_position),
                alike as (partition by _erp_row_hash, _erp_position, _erp_kind)
            qualify row_number() over alike <= least(
                count(*) filter (_erp_kind = 'full') over equal,
                count(*) filter (_erp_kind = 'delete') over equal
            )
        )
        """
    )


def _choose_latest(
    connection: DuckDBPyConnection, loaded: Loaded, rows: Rows, changes: str
) -> None:
    # A closed version with nothing to date it gives way to any other row of its key.
    connection.execute(
        f"""
        create temp table ranked as
        select _erp_match_key, _erp_record_key, _erp_part, _erp_line, _erp_is_archived,
            if(_erp_kind in ('delete', 'closed'), 0, _erp_row_hash) as content
        {changes}
        qualify rank() over (
            partition by _erp_match_key
            order by _erp_kind = 'closed', _erp_order desc, {rows.marked("old_image")}
        ) = 1
        """
    )
    conflicts = connection.execute(
        """
        select
            coalesce(min(_erp_record_key), _erp_match_key),
            min((_erp_part, _erp_line)) as first,
            list((_erp_part, _erp_line, content, _erp_is_archived) order by _erp_part, _erp_line)
        from ranked
        where _erp_match_key in (
            select _erp_match_key from ranked group by all
            having min((content, _erp_is_archived)) <> max((content, _erp_is_archived))
        )
        group by _erp_match_key order by first limit 1
        """
    ).fetchall()
    for key, first, versions in conflicts:
        other = next(version for version in versions if version[2:] != versions[0][2:])
        names = ", ".join(loaded.feed.key or loaded.table.key)
        raise DataError(
            f"{loaded.place(*other[:2])}: the key {literal(key)} ({names}) also has a different "
            f"row at {loaded.place(*first)}, and nothing orders the two. Remove one, or set the "
            "`feed` or the `order_by` that orders them."
        )
    connection.execute(
        """
        create temp view last_changes as
        from staged semi join (
            select distinct on (_erp_match_key) * from ranked order by _erp_part, _erp_line
        ) using (_erp_match_key, _erp_part, _erp_line)
        """
    )
