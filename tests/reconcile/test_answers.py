"""Which queries are asked again. Each test changes rows, and says which versions have changed."""

from datetime import date
from decimal import Decimal

import duckdb
import pytest

from erp_medallion.engines.duck import DuckDB
from erp_medallion.reconcile.answers import LEDGER, Answers

TABLES = [("s", "a"), ("s", 'odd "b"'), ("main", "plain"), ("bronze_s", "_erp_marks")]
VERSIONS = dict.fromkeys([*TABLES[:3], LEDGER], "1")


class Days:
    def __init__(self):
        self.connection, self.earlier, self.day = duckdb.connect(), {}, 0
        self.connection.execute("create schema s; create schema bronze_s; create schema t")

    def next(self, query, versions=VERSIONS, kept=None):
        """Every table holds the number of the day."""
        self.day += 1
        for schema, name in [*TABLES, ("t", "unknown")]:
            table = f'{schema}."{name.replace(chr(34), chr(34) * 2)}"'
            self.connection.execute(f"create or replace table {table} as select {self.day} as n")
        with self.connection.cursor() as cursor:
            self.answers = Answers(DuckDB(cursor), versions, self.earlier)
            for name, sql in (kept or {}).items():
                self.answers.keep(name, sql)
            rows = self.answers.rows(query)
        self.earlier = self.answers.given
        return rows


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("select n from s.a", TABLES[0]),
        ('select n from "memory"."S"."A"', TABLES[0]),
        ('select n from memory.s . "odd ""b"""', TABLES[1]),
        ("select n from plain", TABLES[2]),
        ("select n from bronze_s._erp_marks", LEDGER),
    ],
)
def test_answer_stands_until_what_it_read_has_a_new_version(query, place):
    days = Days()
    assert days.next(query) == [(1,)]
    assert days.next(query, dict.fromkeys(VERSIONS, "2") | {place: "1"}) == [(1,)]
    assert days.answers.is_all_known
    assert days.next(query, VERSIONS | {place: "2"}) == [(3,)]


def test_kept_table_is_made_only_for_an_answer_that_is_out_of_date():
    days, kept = Days(), {"_erp_inner": "from s.a", "_erp_outer": "from _erp_inner"}
    assert days.next("from _erp_outer", kept=kept) == [(1,)]
    assert days.next("from _erp_outer", kept=kept) == [(1,)]
    assert not days.answers.is_made("_erp_inner")
    assert days.next("from _erp_outer", VERSIONS | {TABLES[0]: "2"}, kept) == [(3,)]


@pytest.mark.parametrize(
    "query",
    [
        "from t.unknown",
        "from s.a where current_date > '2000-01-01'",
        "from s.a where exists (from read_csv('rates.csv'))",
        "from s.a where exists (from 'rates.csv')",
        'from s.a where exists (from range(1), "rates.csv")',
    ],
)
def test_what_has_no_version_is_always_asked(query, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rates.csv").write_text("rate\n1\n")
    days = Days()
    assert [days.next(query), days.next(query)] == [[(1,)], [(2,)]]
    assert not days.answers.is_all_known


def test_answer_keeps_its_types():
    days, query = Days(), "select n, 0.10, date '2026-01-31', '0.10', null, true from s.a"
    days.next(query)
    assert days.next(query) == [(1, Decimal("0.10"), date(2026, 1, 31), "0.10", None, True)]
