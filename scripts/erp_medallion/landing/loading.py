"""A delivery's files as one temporary table, `delivered`, under bronze's column names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from duckdb import DuckDBPyConnection

from erp_medallion.errors import DataError
from erp_medallion.landing.deliveries import Delivery, Part
from erp_medallion.landing.feeds import Feed
from erp_medallion.landing.readers import ReadOptions, read_file
from erp_medallion.landing.sql import literal, quoted
from erp_medallion.registry import Table, bronze_name


@dataclass(frozen=True)
class Loaded:
    delivery: Delivery
    feed: Feed
    settings: Mapping[str, Any]
    part_columns: Sequence[Sequence[str]]

    @property
    def table(self) -> Table:
        return self.delivery.table

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for names in self.part_columns for name in names))

    def place(self, part: int, line: int) -> str:
        return f"{self.delivery.parts[part].name}, line {line}"


def load(
    connection: DuckDBPyConnection,
    delivery: Delivery,
    feed: Feed,
    settings: Mapping[str, Any],
    in_bronze: Collection[str],
) -> Loaded:
    """`delivered` has the columns of all parts, `_erp_part` and `_erp_line`."""
    table = delivery.table
    labels = {str(k).strip().lower(): v for k, v in (settings["headers"] or {}).items()}
    spellings = {name for column in table.columns.values() for name in column.spellings}
    options = ReadOptions(
        encoding=settings["encoding"],
        separator=settings["separator"],
        sheet=settings["sheet"],
        expected_headers=frozenset(spellings | feed.columns | set(labels)),
    )
    part_columns: list[list[str]] = []
    seen: set[str] = set()
    for number, part in enumerate(delivery.parts):
        headers = _read(connection, part, options)
        names = _bronze_names(part, headers, labels, table, {*in_bronze, *seen})
        values = {name: f"c{position}" for position, name in enumerate(names)}
        values = _from_folders(part, table, names) | values
        select = "".join(f"{value} as {quoted(name)}, " for name, value in values.items())
        select = f"select {select} {number} as _erp_part, line as _erp_line from file"
        if len(delivery.parts) == 1:
            connection.execute(f"create temp view delivered as {select}")
        elif number == 0:
            connection.execute(f"create temp table parts as {select}")
        else:
            for name in values:
                if name not in seen:
                    connection.execute(f"alter table parts add {quoted(name)} varchar")
            connection.execute(f"insert into parts by name {select}")
        part_columns.append(list(values))
        seen.update(values)
    if len(delivery.parts) > 1:
        connection.execute("drop table file; create temp view delivered as from parts")
    return Loaded(delivery, feed, settings, part_columns)


def _read(connection: DuckDBPyConnection, part: Part, options: ReadOptions) -> list[str]:
    try:
        return read_file(connection, part.path, "file", options)
    except DataError as error:
        raise DataError(str(error).replace(str(part.path), part.name)) from None


def _bronze_names(
    part: Part,
    headers: Sequence[str],
    labels: Mapping[str, str],
    table: Table,
    stored: Collection[str],
) -> list[str]:
    names = [bronze_name(labels.get(header.lower(), header)) for header in headers]
    first: dict[str, str] = {}
    for name, header in zip(names, headers, strict=True):
        if not name or name.startswith("_erp_"):
            raise DataError(
                f"{part.name}: the column name {header!r} cannot be used, as names that start "
                "with _erp_ are bronze's own. Rename it under `headers`."
            )
        if first.setdefault(name, header) != header:
            raise DataError(
                f"{part.name}: the columns {first[name]!r} and {header!r} would both be named "
                f"{name}. Give one another name under `headers`."
            )
    # A column that bronze already holds under another of its names stays one column.
    for column in table.columns:
        now, before = table.find(column, first), table.find(column, stored)
        if now and before and before not in first and now not in stored:
            names[names.index(now)] = before
    return names


def _from_folders(part: Part, table: Table, present: Collection[str]) -> dict[str, str]:
    """A partitioned export keeps a column in its folder's name: `bukrs=1000/`."""
    values = {}
    for folder in part.name.split("/")[:-1]:
        label, equals, value = folder.partition("=")
        name = bronze_name(label)
        if equals and name in table.columns and not table.find(name, present):
            text = None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value)
            values[name] = f"{literal(text)}::varchar"
    return values
