"""The row of totals that people add below a table. Landed as a row, it would double each sum."""

import re

from duckdb import DuckDBPyConnection

from erp_medallion.landing.sql import quoted

from .options import Refusal

TOTAL_LABEL = r"(?i)(grand |overall |sub-?)?(totals?|sum|summe|gesamt\w*|result|ergebnis):?"
_NUMBER = re.compile(r"[-+(]?[\d.,'\s]+[-)]?")


def refuse_total_row(connection: DuckDBPyConnection, into: str) -> None:
    """A total is a last row of a label and numbers, with a gap that no other row has.

    The word alone proves nothing: Total is also a supplier.
    """
    table = quoted(into)
    last = connection.execute(f"from {table} where line = (select max(line) from {table})")
    for *cells, line in last.fetchall():
        label, *numbers = [cell.strip() for cell in cells if cell and cell.strip()] or [""]
        gaps = [f"count(c{at})" for at, cell in enumerate(cells) if cell is None]
        is_labelled = re.fullmatch(TOTAL_LABEL, label)
        if is_labelled and gaps and numbers and all(map(_NUMBER.fullmatch, numbers)):
            query = f"select count(*) > 1 and count(*) - 1 in ({', '.join(gaps)}) from {table}"
            if connection.execute(query).fetchall() == [(True,)]:
                raise Refusal(f"the last row is a total ({label!r}), not data. Remove it.", line)
