"""Writes a dialect's rows to files, one for each table, as they come."""

import csv
from collections.abc import Callable
from contextlib import ExitStack
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from erp_medallion.simulator.business import Business
from erp_medallion.simulator.dialect import Dialect, Rows, Value


def write_landing(
    business: Business, dialect: Dialect, directory: Path, file_format: str = "csv"
) -> dict[str, int]:
    """Write `<table>.csv` or `<table>.parquet` into the directory; return each table's rows."""
    directory.mkdir(parents=True, exist_ok=True)
    if file_format == "csv":
        return write_csv(dialect.rows(business), lambda table: directory / f"{table}.csv")

    import duckdb

    with TemporaryDirectory() as scratch, duckdb.connect() as connection:
        counts = write_csv(dialect.rows(business), lambda table: Path(scratch, table))
        for table in counts:
            text = connection.read_csv(
                str(Path(scratch, table)), header=True, all_varchar=True, sep=",", quotechar='"'
            )
            text.write_parquet(str(directory / f"{table}.parquet"))
    return counts


def write_csv(rows: Rows, path_of: Callable[[str], Path]) -> dict[str, int]:
    counts: dict[str, int] = {}
    tables: dict[str, tuple[Any, dict[str, None]]] = {}
    with ExitStack() as files:
        for table, row in rows:
            if table not in tables:
                file = files.enter_context(path_of(table).open("w", encoding="utf-8", newline=""))
                tables[table] = csv.writer(file, lineterminator="\n"), dict.fromkeys(row)
                tables[table][0].writerow(row)
            writer, columns = tables[table]
            if row.keys() != columns.keys():
                odd = ", ".join(sorted(row.keys() ^ columns.keys()))
                raise ValueError(f"Some rows of {table} have {odd} and some do not.")
            writer.writerow([as_text(row[column]) for column in columns])
            counts[table] = counts.get(table, 0) + 1
    return counts


def as_text(value: Value) -> Value:
    # str() would write 1E+2, and a zero that was negated as -0.
    return format(value or abs(value), "f") if isinstance(value, Decimal) else value
