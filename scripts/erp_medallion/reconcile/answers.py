"""An engine that does not ask again what it was asked last time of the same rows."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from erp_medallion.engines.engine import Engine, Place, Row
from erp_medallion.workspace.kept import Versions

NAME = r'"(?:[^"]|"")+"|\w+'
LEDGER = ("audit", "load_ledger")
# A tie or a condition of the user's may read what has no version: a file, the clock or chance.
OUTSIDE = re.compile(
    r"\b(?:read_\w+|\w+_scan|query|query_table|getenv|now|today|random|\w*uuid\w*)\s*\("
    r"|\b(?:get_)?(?:current_|local|transaction_)(?:local)?(?:date|time|timestamp)\b"
    r"|[.](?:csv|tsv|parquet|n?d?jsonl?|xlsx|gz|zst|duckdb|db)['\"]"
    r"|\b(?:from|join)\s+'[^']*[.]\w+'"
)


class Answers(Engine):
    """`earlier` has the last reconciliation's answers, and `given` gets this one's. Each is under
    a digest of its query and of the versions of all that the query reads.

    A table that is to be kept is made only once a query without an answer reads it.
    """

    def __init__(self, engine: Engine, versions: Versions, earlier: Mapping[str, str]) -> None:
        self.dialect, self.audit_schema = engine.dialect, engine.audit_schema
        self._engine, self._versions, self._earlier = engine, versions, earlier
        self.given: dict[str, str] = {}
        self.is_all_known = LEDGER in versions  # nothing without a version has been read
        self._asked: dict[str, list[Row]] = {}
        self._places = set(engine.columns([])) if versions else set()
        schemas = "|".join(sorted({re.escape(schema) for schema, _ in self._places}))
        self._qualified = re.compile(rf'\b({schemas})"?\s*[.]\s*(?=({NAME}))')
        self._digests: dict[str, str | None] = {}  # of the kept tables
        self._waiting: dict[str, tuple[str, bool]] = {}

    def rows(self, sql: str) -> list[Row]:
        if sql not in self._asked:
            self._asked[sql] = self._answer(sql)
        return self._asked[sql]

    def _answer(self, sql: str) -> list[Row]:
        digest = self._digest(sql)
        if digest and (answer := self._earlier.get(digest)):
            self.given[digest] = answer
            return [tuple(row) for row in json.loads(answer, object_hook=_typed)]
        self._make_tables_of(sql)
        found = self._engine.rows(sql)
        if digest:
            self.given[digest] = json.dumps(found, default=_tagged)
        return found

    def keep(self, name: str, sql: str, *, is_native: bool = False) -> None:
        if name not in self._digests:
            self._digests[name] = self._digest(sql)
            self._waiting[name] = sql, is_native

    def is_made(self, name: str) -> bool:
        """If it is not, all that was asked of this kept table had been answered before."""
        return name not in self._waiting

    def replace(self, table: str, sql: str) -> None:
        self._make_tables_of(sql)
        self._engine.replace(table, sql)

    def audit_models_are_in(self, schema: str) -> None:
        self._engine.audit_models_are_in(schema)
        self.audit_schema = self._engine.audit_schema

    def tables(self, schema: str) -> list[Place]:
        return self._engine.tables(schema)

    def columns(self, places: Iterable[Place]) -> dict[Place, dict[str, str]]:
        return self._engine.columns(places)

    def _kept_in(self, sql: str) -> list[str]:
        return [
            name for name in dict.fromkeys(re.findall(r"_erp_\w+", sql)) if name in self._digests
        ]

    def _make_tables_of(self, sql: str) -> None:
        for name in self._kept_in(sql):
            if name in self._waiting:
                query, is_native = self._waiting.pop(name)
                self._make_tables_of(query)
                self._engine.keep(name, query, is_native=is_native)

    def _digest(self, sql: str) -> str | None:
        if not self._versions:
            return None
        places = sorted(self._places_in(sql.lower()))
        tokens = [*map(self._versions.get, places), *map(self._digests.get, self._kept_in(sql))]
        if None in tokens or OUTSIDE.search(sql.lower()):
            self.is_all_known = False
            return None
        return hashlib.sha256(json.dumps([sql, tokens]).encode()).hexdigest()

    def _places_in(self, sql: str) -> set[Place]:
        named = {
            (schema, name.removeprefix('"').removesuffix('"').replace('""', '"'))
            for schema, name in self._qualified.findall(sql)
        }
        named |= {place for place in self._places if place[0] == "main" and place[1] in sql}
        # Landing writes its marks together with the ledger's entries.
        return {LEDGER if place[1] == "_erp_marks" else place for place in named & self._places}


def _tagged(value: Decimal | date) -> dict[str, str]:
    return {"decimal" if isinstance(value, Decimal) else "date": str(value)}


def _typed(tagged: dict[str, str]) -> Any:
    return Decimal(tagged["decimal"]) if "decimal" in tagged else date.fromisoformat(tagged["date"])
