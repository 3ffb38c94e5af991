"""The totals that a screen or a spreadsheet puts among rows. Each would count as a line.

They are rejected like any row without a key, as is a total with no document number.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from erp_medallion.core.sql import any_of, first_values, literal, one_row
from erp_medallion.landing.rows import Rows
from erp_medallion.spec.registry import Column

LABEL = r"(?i)(grand |overall |sub-?)?(totals?|sum|summe|gesamt\w*|result|ergebnis):?"
_SUFFIX = literal(rf"\s+{LABEL}$")
_NUMBER = re.compile(r"[-+(]?[\d.,'\s]+[-)]?")


def ends_in_total(connection: DuckDBPyConnection, line: int) -> bool:
    """Whether `line`, the last of `file`, is a label and numbers, with a gap that no other row has.

    The word alone proves nothing: Total is also a supplier.
    """
    for *cells, _ in connection.execute(f"from file where line = {line}").fetchall():
        label, *numbers = [cell.strip() for cell in cells if cell and cell.strip()] or [""]
        gaps = [f"count(c{at})" for at, cell in enumerate(cells) if cell is None]
        if re.fullmatch(LABEL, label) and gaps and numbers and all(map(_NUMBER.fullmatch, numbers)):
            query = f"select count(*) > 1 and count(*) - 1 in ({', '.join(gaps)}) from file"
            return bool(one_row(connection, query)[0])
    return False


def reject_totals(
    connection: DuckDBPyConnection, rows: Rows, last_totals: Sequence[tuple[int, int]]
) -> None:
    """`last_totals` has the part and line of each file's last row that is a total."""
    if last_totals:
        found = f"from (values {', '.join(map(str, last_totals))}) as t(_erp_part, _erp_line)"
        _reject(connection, found, "a total: the last row has only a label and numbers")
    _reject_labels(connection, rows)
    _reject_subtotals(connection, rows)


def signs(rows: Rows) -> list[str]:
    """SQL for the rows that may be totals. Reads `_erp_record_key`."""
    found = []
    if marks := _labelled(rows).values():
        anywhere = f"regexp_matches(_erp_record_key, {literal(LABEL)})"
        found.append(f"if({anywhere}, {' or '.join(marks)}, false)")
    if shape := _subtotal_shape(rows):
        found.append(f"({shape.fits})")
    return found


def _reject(connection: DuckDBPyConnection, found: str, reason: str) -> None:
    connection.execute(
        f"""
        update staged set _erp_rejection = {literal(reason)}
        from ({found}) as total
        where staged._erp_part = total._erp_part and staged._erp_line = total._erp_line
            and staged._erp_rejection is null
        """
    )


def _columns(rows: Rows) -> tuple[list[Column], list[Column], list[Column]]:
    """Those delivered of the key, of the numbers that a total adds up, and of all the others."""
    table = rows.table
    key = [table.column(name) for name in table.key if rows.has(name)]
    rest = [c for c in table.columns.values() if rows.has(c.name) and c not in key]
    rest = [column for column in rest if column.name not in table.listed("tenant")]
    numbers = [column for column in rest if column.kind in ("decimal", "float")]
    return key, numbers, [column for column in rest if column not in numbers]


def _blank(rows: Rows, columns: Sequence[Column]) -> str:
    return " and ".join(f"{rows.text(column.name)} = ''" for column in columns) or "true"


def _labelled(rows: Rows) -> dict[str, str]:
    """SQL for each text of the key, and for whether it ends in a label."""
    key, _, _ = _columns(rows)
    texts = [rows.text(c.name) for c in key if c.kind == "text" and not rows.is_digits(c.name)]
    return {text: f"regexp_full_match({text}, {literal(f'(.* )?{LABEL}')})" for text in texts}


def _reject_labels(connection: DuckDBPyConnection, rows: Rows) -> None:
    """`Total` in a key of text. It may be a real code, so its row or its column must say more."""
    _, numbers, others = _columns(rows)
    marks = _labelled(rows)
    anywhere = f"regexp_matches(_erp_record_key, {literal(LABEL)})"
    if not marks or not first_values(connection, f"select 1 from staged where {anywhere} limit 1"):
        return
    is_bare = f"{_blank(rows, others)} and not ({_blank(rows, numbers)})" if others else "false"
    holds_lines = "control_total" in rows.table.meta
    for text, is_label in marks.items():
        digits = f"bool_and(regexp_full_match({text}, '[0-9]*([.]0)?')) filter (not {is_label})"
        is_numeric = one_row(connection, f"select coalesce({digits}, false) from staged")[0]
        # An ERP keeps its codes in capitals, such as the supplier TOTAL among numbered ones.
        is_word = f"{text} <> upper({text}) and regexp_full_match({text}, {literal(LABEL)})"
        proof = "true" if is_numeric and holds_lines else "false"
        proof += f" or {is_word}" if is_numeric or holds_lines else ""
        found = f"from staged where {is_label} and ({proof} or {is_bare})"
        _reject(connection, found, "a total: its key holds a label such as Total")


class _Shape(NamedTuple):
    """How a subtotal looks in one table. The texts are SQL."""

    document: Column
    lines: list[Column]
    is_blank: str
    is_zero: str
    fits: str


def _subtotal_shape(rows: Rows) -> _Shape | None:
    """A subtotal names a document and no line of it. It holds nothing but numbers, or it has no
    date and holds the sum of the document's lines.

    Where the key ends in a text, a blank there is usual: SAP's MBEW has a real row that is the
    sum of its valuation types. So there it needs a label, as in `M-04 Total`, or a blank in all
    of the key but the document.
    """
    table = rows.table
    key, numbers, others = _columns(rows)
    documents = [column for column in key[:-1] if column.name in table.listed("identity")[:1]]
    if not (numbers and documents) or any(map(rows.has, rows.feed.signals)):
        return None  # a replicator writes none
    document, last = rows.text(documents[0].name), key[-1]
    tail = [c for c in key if c.name not in table.listed("identity") + table.listed("tenant")]
    lines = [column for column in tail if column.kind == "integer"]
    is_blank = _blank(rows, [last])
    if not (last.kind in ("integer", "decimal") or last.zero_padded):
        is_whole_tail = _blank(rows, tail) if len(tail) > 1 else "false"
        is_blank += f" and (regexp_matches({document}, {_SUFFIX}) or {is_whole_tail})"
    is_zero = "false"
    if lines and table.meta.get("control_total") in [column.name for column in numbers]:
        is_zero = " and ".join(f"trim({rows.text(column.name)}, '0.,') = ''" for column in lines)
    undated = _blank(rows, [column for column in others if column.kind in ("date", "timestamp")])
    fits = f"(({is_blank}) or ({is_zero})) and {undated}"
    return _Shape(documents[0], lines, is_blank, is_zero, fits)


def _reject_subtotals(connection: DuckDBPyConnection, rows: Rows) -> None:
    if not (shape := _subtotal_shape(rows)):
        return
    table, (key, numbers, others) = rows.table, _columns(rows)
    document, lines, is_blank, is_zero, fits = shape
    is_total = f"_erp_rejection is null and {fits}"
    if not first_values(connection, f"select 1 from staged where {is_total} limit 1"):
        return

    values = "".join(f"{rows.plain(c.name)} as k{n}, " for n, c in enumerate(key))
    values += "".join(f"{_number(rows, c.name)} as n{n}, " for n, c in enumerate(numbers))
    values += f"""
        regexp_replace({rows.text(document.name)}, {_SUFFIX}, '') as document,
        {is_blank} as is_blank,
        {_blank(rows, others)} and not ({_blank(rows, numbers)}) as is_bare"""
    same = [
        f"total.k{n} in ('', {literal('0' if column in lines else '')}, line.k{n})"
        for n, column in enumerate(key)
        if column != document
    ]
    sums = {c.name: f"max(total.n{n}) = nullif(sum(line.n{n}), 0)" for n, c in enumerate(numbers)}
    is_bare = "bool_and(total.is_bare) and not bool_or(line.is_bare)"
    # A line 0 can be real, as NetSuite's main line is. That one offsets the document's lines.
    same_signs = [f"sign(max(total.n{n})) * sign(sum(line.n{n})) = 1" for n in range(len(numbers))]
    main_sum = sums.get(table.meta.get("control_total", ""), "false")
    found = f"""
        select total._erp_part, total._erp_line
        from (select _erp_part, _erp_line, {values} from staged where {is_total}) as total
        join (
            select {values} from staged
            where _erp_rejection is null and not (({is_blank}) or ({is_zero}))
        ) as line on total.document = line.document and {" and ".join(same)}
        group by 1, 2
        having if(
            bool_and(total.is_blank),
            {any_of([*sums.values(), is_bare])},
            ({any_of([main_sum])} and count(*) > 1) or ({is_bare} and {any_of(same_signs)})
        )"""
    _reject(connection, found, f"a subtotal: it has no line of its {document.name}")


def _number(rows: Rows, name: str) -> str:
    """With or without thousands marks, and with its minus at either end or as brackets."""
    value, mark = rows.text(name), rows.settings["decimal_mark"]
    digits = f"replace(regexp_replace({value}, '[^0-9{mark}]', '', 'g'), ',', '.')"
    is_negative = f"regexp_matches({value}, '[-(\u2212]')"
    return f"try_cast({digits} as decimal(30, 6)) * if({is_negative}, -1, 1)"
