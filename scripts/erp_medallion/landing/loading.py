"""A delivery's files as one temporary table, `delivered`, under bronze's column names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from duckdb import DuckDBPyConnection

from erp_medallion.core.errors import DataError
from erp_medallion.core.sql import literal, one_row, quoted
from erp_medallion.landing.endings import cut_off
from erp_medallion.landing.headerless import Headerless
from erp_medallion.landing.layouts import model_columns
from erp_medallion.landing.parts import Delivery, Part
from erp_medallion.landing.readers import ReadOptions, read_file
from erp_medallion.landing.rows import Rows
from erp_medallion.landing.tools import debezium, dlt
from erp_medallion.landing.totals import ends_in_total
from erp_medallion.spec.feeds import Feed
from erp_medallion.spec.registry import REFERENCE, Column, Table, bronze_name


@dataclass(frozen=True)
class Loaded:
    delivery: Delivery
    feed: Feed
    settings: Mapping[str, Any]
    part_columns: Sequence[Sequence[str]]
    last_totals: Sequence[tuple[int, int]] = ()  # the part and line of each
    doubts: Sequence[str] = ()  # why a part seems cut off

    @property
    def table(self) -> Table:
        return self.delivery.table

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for names in self.part_columns for name in names))

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.table, self.feed, self.settings, self.columns)

    @property
    def is_whole(self) -> bool:
        return self.delivery.is_whole_under(self.feed)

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
    table, feed = delivery.table, delivery.under(feed)
    if delivery.is_whole:
        settings = {**settings, "scope": list(delivery.scope)}
    labels = {str(k).strip().lower(): v for k, v in (settings["headers"] or {}).items()}
    spellings = {name for column in table.columns.values() for name in column.spellings}
    options = ReadOptions(
        encoding=settings["encoding"],
        separator=settings["separator"],
        sheet=settings["sheet"],
        decimal_mark=settings["decimal_mark"],
        keeps_blank_rows=delivery.is_version,
        expected_headers=frozenset(spellings | feed.columns | set(labels)),
        envelope=feed.envelope or {},
        # Only tombstones, or a table that dlt emptied.
        if_empty=table.required if feed.encoding or feed.snake_case else (),
        null_text=feed.null_text or "",
    )
    if settings["columns"] or feed.first_column:
        listed, expected = settings["columns"] or [], options.expected_headers
        headerless = Headerless(table, feed, listed, expected, delivery.is_load)
        options = replace(options, names_for=headerless.names_for)
    part_columns: list[list[str]] = []
    seen: set[str] = set()
    last_totals: list[tuple[int, int]] = []
    doubts: list[str] = []
    for number, part in enumerate(delivery.parts):
        decode = debezium.Decoder(feed.columns) if feed.encoding else None
        headers = _read(connection, part, replace(options, decode=decode))
        cells, before = _cells(part, headers, feed)
        if feed.snake_case:
            cells = dlt.as_declared(table, cells, labels)
        count, line = one_row(connection, "select count(*), max(line) from file")
        if count > 1 and ends_in_total(connection, line):
            last_totals.append((number, line))
        # Reference files are typed by hand, and often have no last line end.
        elif not (part.checksum or part.name.startswith(f"landing/{REFERENCE}/")):
            last = _declared(table, bronze_name(labels.get(headers[-1].lower(), headers[-1])))
            doubts += filter(None, [cut_off(connection, part, count, line, last, len(headers) - 1)])
        if null_text := settings["null_text"]:
            cells = {name: f"nullif({sql}, {literal(null_text)})" for name, sql in cells.items()}
        names = _bronze_names(part, list(cells), labels, table, {*in_bronze, *seen})
        values = _from_folders(part, table, names) | dict(zip(names, cells.values(), strict=True))
        select = _select(values, number)
        old_key = {
            name: f"coalesce({before[header]}, {values[name]})"
            for name, header in zip(names, cells, strict=True)
            if header in before and name in [table.find(each, names) for each in table.key]
        }
        old_key |= _prefixed_key(table, feed, values)
        if old_key:
            # An update of the key itself is also a delete of the old key.
            signal, marks = next(iter(feed.markers["delete"].items()))
            moved = " or ".join(f"{value} <> {values[name]}" for name, value in old_key.items())
            delete = _select(values | old_key | {signal: literal(marks[0].upper())}, number)
            select += f" union all by name {delete} where {moved}"
            values.setdefault(signal, "null")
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
    return Loaded(delivery, feed, settings, part_columns, last_totals, doubts)


def _prefixed_key(table: Table, feed: Feed, values: Mapping[str, str]) -> dict[str, str]:
    """SQL for the key before the change, where columns such as BI_EBELN hold it."""
    prefix = feed.old_key_prefix
    old = [name.removeprefix(prefix) for name in values if prefix and name.startswith(prefix)]
    return {
        name: f"coalesce(nullif({values[f'{prefix}{before}']}, 'NULL'), {values[name]})"
        for column in table.key
        if (name := table.find(column, values)) and (before := table.find(column, old))
    }


def _declared(table: Table, name: str) -> Column:
    return next((c for c in table.columns.values() if name in c.spellings), table.column(name))


def _select(values: Mapping[str, str], part: int) -> str:
    named = "".join(f"{value} as {quoted(name)}, " for name, value in values.items())
    return f"select {named} {part} as _erp_part, line as _erp_line from file"


def _read(connection: DuckDBPyConnection, part: Part, options: ReadOptions) -> list[str]:
    options = replace(options, column_names=model_columns(part))
    with part.opened() as path:
        try:
            headers = read_file(connection, path, "file", options)
        except DataError as error:
            raise DataError(str(error).replace(str(path), part.name)) from None
    if part.has_changed():
        raise DataError(f"{part.name} changed while it was read. Run again once it is written.")
    return headers


def _cells(part: Part, headers: Sequence[str], feed: Feed) -> tuple[dict[str, str], dict[str, str]]:
    """SQL for each header's value, and for its value before the change where the feed has one."""
    cells: dict[str, str] = {}
    before: dict[str, str] = {}
    envelope = feed.envelope or {}
    for position, header in enumerate(headers):
        image, dot, name = header.partition(".")
        if dot and image.lower() == envelope.get("before"):
            before[name] = f"c{position}"
            continue
        name = name if dot and image.lower() == envelope.get("after") else header
        if cells.setdefault(name, f"c{position}") != f"c{position}":
            raise DataError(
                f"{part.name}: {name} is both a column of the row and a field of its envelope. "
                "Rename one in the tool that writes the file."
            )
    # Only where a null is spelled out does an empty value mean that the column was left out.
    for name, value in before.items() if feed.null_text else ():
        cells[name] = f"coalesce({cells.get(name, 'null')}, {value})"
    return cells, before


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
