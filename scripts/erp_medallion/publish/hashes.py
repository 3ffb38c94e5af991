"""A hash that tells whether a row is as it was."""

import re

from erp_medallion.core.sql import quoted
from erp_medallion.publish.catalog import Columns

# DuckDB hashes the last digit below zero of these as it does zero,
WIDE = re.compile(r"HUGEINT|DECIMAL\((19|[23][0-9]),.*")
# and an empty list as it does NULL, and 30 days as a month.
LOOSE = re.compile(r".*\]|(STRUCT|MAP|UNION|VARIANT|INTERVAL).*", re.DOTALL)


def row_hash(columns: Columns) -> str:
    values = []
    for name, kind, _ in columns:
        column = quoted(name)
        # Under a collation such as NOCASE, texts that differ would have one hash.
        exact = f"{column} collate c" if kind == "VARCHAR" else column
        values.append(f"{column}::varchar" if LOOSE.fullmatch(kind) else exact)
        values += [f"{column} < 0"] if WIDE.fullmatch(kind) else []
    return f"hash({', '.join(values)})"
