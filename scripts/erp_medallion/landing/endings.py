"""Signs, in a file itself, that it stops before its table does."""

import re
from pathlib import Path

from duckdb import DuckDBPyConnection

from erp_medallion.core.sql import literal, one_row
from erp_medallion.landing.parts import Part
from erp_medallion.landing.readers import open_end
from erp_medallion.spec.registry import Column

FULL_SHEETS = (65_536, 1_048_576)


def cut_off(
    connection: DuckDBPyConnection, part: Part, count: int, line: int, last: Column, position: int
) -> str | None:
    """Why the table `file` looks cut off, if it does. The last of its `count` rows is at `line`.
    `last` is its last column, at `position`."""
    if part.member or part.path.is_dir() or part.path.suffix.lower() in (".parquet", ".pq"):
        return None
    if line in FULL_SHEETS and count == line - 1:
        return (
            f"{part.name} ends on line {line:,}, the last that a spreadsheet has, so it seems cut "
            "off. Export it again, and do not save it from a spreadsheet."
        )
    end = open_end(part.path) if count > 1 else None
    if end is None:
        return None
    cell = f"coalesce(c{position}, '')"
    (value,) = one_row(connection, f"select {cell} from file where line = {line}")
    # Otherwise a footer or a separator follows the value, and shows that it is whole.
    is_last = end.endswith(value) if value else not (end[-1].isalnum() or end[-1] in ").")
    others = f"(select trim({cell}) as value from file where line < {line})"
    if not is_last or _fits(connection, others, value.strip(), last, part.path):
        return None
    return (
        f"{part.name}, line {line}: the file ends with no line end, in the value {value!r} of "
        f"{last.name}, and that is shorter than others there. It seems cut off: copy or export it "
        "again, with a line end after its last row."
    )


def _fits(
    connection: DuckDBPyConnection, others: str, value: str, column: Column, path: Path
) -> bool:
    places = "length(regexp_extract(value, '[.,]([0-9]+)[-)]?$', 1))"
    count, filled, shortest, longest, fewest, most, usual, is_extended = one_row(
        connection,
        f"""
        select
            count(*), count(*) filter (value <> ''), min(length(value)), max(length(value)),
            min({places}) filter (value <> ''), max({places}), mode(value order by value),
            bool_or(starts_with(value, {literal(value)}))
        from {others}
        """,
    )
    if value == usual or not filled:
        return True
    if column.kind not in ("decimal", "float"):
        # A code, an id or a date has one length. A cut in other text cannot be seen.
        is_short = len(value) < shortest and (shortest == longest or (not value and count > 2))
        return not (is_short and (count > 2 or is_extended))
    if fewest == most > 0 and value:
        fraction = re.search("[.,]([0-9]+)[-)]?$", value)
        return bool(fraction and len(fraction[1]) >= most)
    if not value and shortest:
        return False
    # 25 may be all of a number or the start of 250, unless this writer ends no file with a line.
    return len(value) >= longest or any(
        each != path and each.is_file() and open_end(each) for each in path.parent.iterdir()
    )
