"""Columns that show another feed than the one that is set. Its deleted rows would count."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from duckdb import DuckDBPyConnection

from erp_medallion.core.errors import DataError
from erp_medallion.core.sql import first_values
from erp_medallion.landing.ledger import Entry
from erp_medallion.landing.loading import Loaded
from erp_medallion.landing.rows import Rows
from erp_medallion.spec.feeds import ENDINGS, Feed, built_in_feeds, parse_marker
from erp_medallion.spec.registry import bronze_name, landing_meta
from erp_medallion.spec.systems import System

COUNTS = "_erp_kind in ('full', 'partial') and not _erp_is_archived"


class Strangers:
    def __init__(self, loaded: Loaded, system: System, history: Sequence[Entry]) -> None:
        self.loaded = loaded
        # The feeds that the user knows to write this table.
        self.tools = {system.feed().name, *(e.feed for e in history if e.status == "landed")}
        self.erp_columns = {name for table in system.erp.tables.values() for name in table.columns}
        declared = {name for column in loaded.table.columns.values() for name in column.spellings}
        self.present = [name for name in loaded.columns if name not in declared]
        self.plain = [
            "*".join(bronze_name(piece) for piece in entry.split("*"))
            for entry in loaded.settings["plain_columns"] or []
        ]

    def refuse_other_tools(self, connection: DuckDBPyConnection) -> None:
        """By their columns alone: changes without one delete are no snapshot either."""
        loaded, feed = self.loaded, self.loaded.feed
        for other, names in self._recognised():
            if (
                other.name in self.tools
                or loaded.delivery.says_it_is_whole
                or (feed.is_own and feed.signals & other.columns)
                or any(fnmatchcase(name, pattern) for name in names for pattern in self.plain)
            ):
                continue
            # A short name such as op shows a tool only with that tool's values.
            values = other.markers.get("known", {}).get(names[0])
            if values and len(names) == 1 and not names[0].startswith("_"):
                shown = loaded.rows.holds({names[0]: values})
                if not first_values(connection, f"select 1 from delivered where {shown} limit 1"):
                    continue
            mine = "a feed of your own" if feed.is_own else f"`feed: {feed.name}`"
            raise DataError(
                f"{loaded.delivery.name}: it has the column(s) {', '.join(names)} of the "
                f"{other.name} feed, but is read with {mine}, which could count deleted rows or "
                f"take changes for the whole table. Set `feed: {other.name}`. If the feed is "
                "right as it is, list that tool's columns under `plain_columns`."
            )

    def value_checks(self, rows: Rows) -> Iterator[tuple[str, str, str]]:
        """Each column that may mark deletes, the rows that it marks yet count, and the fix."""
        feed = self.loaded.feed
        unexplained = [name for name in self.present if name not in {*feed.marks, *self.plain}]
        for other in {other.name: other for other, _ in self._recognised()}.values():
            fix = f"As a {feed.name} feed, that row would count. Set `feed: {other.name}`."
            for kind in ENDINGS:
                for name, values in other.markers.get(kind, {}).items():
                    if name in unexplained:
                        yield name, f"{COUNTS} and {rows.holds({name: values})}", fix
        for name in unexplained:
            for suspect in landing_meta()["suspects"]:
                if name not in self.erp_columns and re.fullmatch(suspect["name"], name):
                    marked = rows.holds(parse_marker({name: suspect["values"]}))
                    fix = (
                        "That looks like the mark of a deleted row, and the row would count. If it "
                        "is one, name the column under `delete` in a `feed` of your own. If not, "
                        f"set `plain_columns: [{name}]`."
                    )
                    yield name, f"{COUNTS} and {marked}", fix

    def _recognised(self) -> Iterator[tuple[Feed, list[str]]]:
        feed = self.loaded.feed
        for other in built_in_feeds().values():
            for entry in other.recognised_by if other.name != feed.name else ():
                names = [entry] if isinstance(entry, str) else entry
                if set(names) <= set(self.present):
                    yield other, names
