"""The subtotals that a screen or a spreadsheet puts between rows. Each would count as a line."""

from duckdb import DuckDBPyConnection

from erp_medallion.errors import DataError
from erp_medallion.landing.loading import Loaded
from erp_medallion.landing.readers import TOTAL_LABEL
from erp_medallion.landing.rows import Rows
from erp_medallion.landing.sql import any_of, first_values, literal


def refuse_subtotals(connection: DuckDBPyConnection, loaded: Loaded, rows: Rows) -> None:
    """A subtotal has no date and no line number, and holds the sum of its document's lines.

    Where the key ends in a text, a blank there is usual: SAP's MBEW has a real row that is the
    sum of its valuation types. So there it also needs a label, as in `M-04 Total`.
    A total with no document number is rejected like any row without a key.
    """
    table = loaded.table
    key = [name for name in table.key if rows.has(name)]
    present = [column for column in table.columns.values() if rows.has(column.name)]
    numbers = [c.name for c in present if c.kind in ("decimal", "float") and c.name not in key]
    documents = [name for name in table.listed("identity")[:1] if name in key[:-1]]
    if loaded.feed.signals or not (numbers and documents):
        return
    last = table.column(key[-1])
    label = literal(rf"\s+{TOTAL_LABEL}$")
    marks = [f"{rows.text(c.name)} = ''" for c in present if c.kind in ("date", "timestamp")]
    if not (last.kind in ("integer", "decimal") or last.zero_padded):
        marks.append(f"regexp_matches({rows.text(documents[0])}, {label})")
    is_total = " and ".join([f"{rows.text(last.name)} = ''", "_erp_rejection is null", *marks])
    if not first_values(connection, f"select 1 from staged where {is_total} limit 1"):
        return

    values = "".join(f"{rows.text(name)} as k{n}, " for n, name in enumerate(key))
    values += "".join(f"{_number(rows, name)} as n{n}, " for n, name in enumerate(numbers))
    values += f"regexp_replace({rows.text(documents[0])}, {label}, '') as document"
    same = [f"total.k{n} in ('', line.k{n})" for n, name in enumerate(key) if name != documents[0]]
    adds_up = any_of(f"max(total.n{n}) = nullif(sum(line.n{n}), 0)" for n in range(len(numbers)))
    found = connection.execute(
        f"""
        select total._erp_part, total._erp_line
        from (select _erp_part, _erp_line, {values} from staged where {is_total}) as total
        join (select {values} from staged where {rows.text(last.name)} <> '') as line
            on total.document = line.document and {" and ".join(same)}
        group by 1, 2 having {adds_up} order by 1, 2 limit 1
        """
    ).fetchall()
    for part, line in found:
        raise DataError(
            f"{loaded.place(part, line)}: this is a subtotal, not data. It has no {last.name}, "
            f"and holds the sum of the other rows of its {documents[0]}. Remove all subtotals, "
            "or export the table without them."
        )


def _number(rows: Rows, name: str) -> str:
    """With or without thousands marks, and with its minus at either end."""
    value, mark = rows.text(name), rows.settings["decimal_mark"]
    digits = f"replace(regexp_replace({value}, '[^0-9{mark}]', '', 'g'), ',', '.')"
    return f"try_cast({digits} as decimal(30, 6)) * if(contains({value}, '-'), -1, 1)"
