"""On random days, `run` gives what a full build gives, and would not without any one rule.

Each morning the workspace is copied, and the copy runs with --full-refresh.
ERP_MEDALLION_SEED gives other days, in another order.
"""

import json
import os
import random
import re
import shutil
import subprocess
import sys
import time
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from tests.harness import ENVIRONMENT, ROOT, Warehouse, Workspace, call
from tests.incremental.days import Extract
from tests.incremental.without import RULES

pytestmark = pytest.mark.long

SEED = int(os.environ.get("ERP_MEDALLION_SEED", "1"))
RUN = (sys.executable, "-m", "erp_medallion", "run")
AUDITED = ("gaps", "known_gaps", "weighed_gaps", "fault_counts", "coverage", "reconciliation")
VALUES = {"vbap": "NETWR", "lips": "LFIMG", "vbrp": "NETWR", "ekpo": "NETWR", "mard": "LABST"}

# For each rule, a day that comes out wrong without it.
NEEDED_ON = {
    "a changed table": "changes, deletes and a missing master",
    "a stale parent": "changes, deletes and a missing master",
    "a changed day": "a new as-of date",
    "changed settings": "a setting that blocks",
    "a new table": "a late table",
    "a broken seal": "a kill",
    "unfinished work": "a mended contract",
    "the user's models": "a file that only the user's model reads",
}


class Life:
    """Each method gives some days that belong together, and does a day's changes before it."""

    def __init__(self, workspace):
        self.workspace, self.random = workspace, random.Random(SEED)
        workspace.simulate("s", "sap", seed=SEED, variant="ecc", lines=40)
        self.extract = Extract(workspace.directory / "landing/s", "sap", SEED)
        self.tables = self.extract.tables
        (self.extract.folder / "makt.csv").unlink()

    def days(self):
        yield "the first"
        spells = [self.rows, self.settings, self.as_of, self.late_table, self.kill, self.contract]
        for spell in self.random.sample(spells, len(spells)):
            yield from spell()
        # Last, since dbt parses every ERP once the user has a model.
        yield from self.own_model()

    def change(self, table, column):
        row = self.random.choice(self.tables[table])
        row[column] = f"{float(row[column].rstrip('-')) + self.random.randint(1, 9):.0f}"
        self.extract.write(table)

    def take(self, table):
        row = self.tables[table].pop(self.random.randrange(len(self.tables[table])))
        self.extract.write(table)
        return row

    def give(self, table, row):
        self.tables[table].append(row)
        self.extract.write(table)

    def move_on(self, days):
        today = date.fromisoformat(self.workspace.vars["erp_as_of_date"])
        self.workspace.vars["erp_as_of_date"] = str(today + timedelta(days))

    def rows(self):
        for table in self.random.sample(sorted(VALUES), 3):
            self.change(table, VALUES[table])
        for table in self.random.sample(["vbep", "lips", "vbrp", "eket", "mseg"], 2):
            self.take(table)
        master = self.random.choice(["kna1", "lfa1"])
        late = self.take(master)
        yield "changes, deletes and a missing master"
        self.give(master, late)
        for row in self.random.sample(self.tables["tcurr"], len(self.tables["tcurr"]) // 2):
            row["UKURS"] = f"{float(row['UKURS']) * 1.1:.5f}"
        self.extract.write("tcurr")
        yield "a late master and new rates"

    def settings(self):
        """No rate leads to this currency."""
        self.workspace.vars["erp_reporting_currency"] = "ISK"
        self.workspace.vars["erp_fault_thresholds"].pop("missing_rate")
        yield "a setting that blocks"
        yield "nothing new, and still blocked"
        rates = "".join(
            f"group,{each},ISK,2020-01-01,100\n" for each in ("EUR", "USD", "JPY", "GBP")
        )
        self.workspace.deliver(
            "reference",
            {"exchange_rates": f"rate_type,from_currency,to_currency,valid_from,rate\n{rates}"},
        )
        self.workspace.vars["erp_max_rate_age_days"] = 9999
        yield "rates of the user's own"

    def as_of(self):
        self.move_on(self.random.randint(1, 40))
        yield "a new as-of date"

    def late_table(self):
        self.extract.write("makt")
        yield "a late table"

    def kill(self):
        """A run for a later day is killed in its build, and the day is put back."""
        self.change("vbrp", "NETWR")
        self.move_on(45)
        self.workspace.configure()
        log = self.workspace.directory / "logs/dbt.log"
        log.unlink()
        built = re.compile(r" OK .* gold\.fct_inventory_snapshots ")
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(RUN, cwd=self.workspace.directory, env=ENVIRONMENT, **quiet) as run:
            while not (log.exists() and built.search(log.read_text())):
                assert run.poll() is None, "The run ended before it could be killed."
                time.sleep(0.02)
            run.kill()
        self.move_on(-45)
        yield "a kill"

    def contract(self):
        """A customer comes twice, once without the zeros of its number."""
        customer = self.random.choice([x for x in self.tables["kna1"] if x["KUNNR"][0] == "0"])
        self.give("kna1", customer | {"KUNNR": customer["KUNNR"].lstrip("0")})
        self.move_on(1)
        yield "a broken contract"
        self.tables["kna1"].pop()
        self.extract.write("kna1")
        yield "a mended contract"

    def own_model(self):
        directory = self.workspace.directory
        (directory / "models").mkdir()
        (directory / "models/fct_budget.sql").write_text(
            "{{ config(schema='gold', materialized='table') }} select * from read_csv('budget.csv')"
        )
        (directory / "budget.csv").write_text("amount\n1\n")
        yield "a model of the user's"
        (directory / "budget.csv").write_text("amount\n2\n")
        yield "a file that only the user's model reads"


def contents(path, condition):
    """A count and a hash of each table's and view's rows."""
    with Warehouse(path).connect() as connection:
        tables = connection.execute(
            "select table_schema || '.' || table_name from information_schema.tables "
            f"where table_schema = 'gold' or table_schema = 'audit' and {condition}"
        ).fetchall()
        query = "select count(*), sum(hash(each_row)) from {} as each_row"
        return {name: connection.execute(query.format(name)).fetchone() for (name,) in tables}


def outcome(directory, *command):
    """All that a run leaves for people to go by, and what it said."""
    path = os.pathsep.join([ENVIRONMENT["PYTHONPATH"], str(ROOT)])
    result = call(*command, cwd=directory, env=ENVIRONMENT | {"PYTHONPATH": path})
    assert "Traceback" not in result.output, result.output
    report = json.loads((directory / "reports/latest.json").read_text())
    found = {name: report[name] for name in ("verdict", "exit_status", "faults", "kpis")}
    for name in ("problems", "warnings"):
        found[name] = [(each["kind"], sorted(each["details"])) for each in report[name]]
    published = contents(directory / "published/erp.duckdb", "table_name = 'known_gaps'")
    found |= {f"published {name}": rows for name, rows in published.items()}
    # What a failed build has skipped is left over from before, which a full build may not leave.
    if "failed_build" not in dict(found["problems"]):
        found |= contents(directory / "warehouse.duckdb", f"table_name in {AUDITED}")
    return found, result.output


def differences(found, expected):
    return sorted(name for name in found | expected if found.get(name) != expected.get(name))


def copy(directory, place):
    """Under the same name, which the report holds."""
    return shutil.copytree(directory, place / directory.name)


@pytest.fixture(scope="module")
def days(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("stale"))
    workspace.compare_small_tables()
    days = {}
    for name in Life(workspace).days():
        workspace.configure()
        morning = copy(workspace.directory, tmp_path_factory.mktemp("morning"))
        found, said = outcome(workspace.directory, *RUN)
        expected = found
        if days:
            fresh = copy(morning, tmp_path_factory.mktemp("fresh"))
            expected, _ = outcome(fresh, *RUN, "--full-refresh")
            shutil.rmtree(fresh)
        days[name] = SimpleNamespace(morning=morning, found=found, expected=expected, said=said)
    return days


def test_every_day_gives_the_gold_the_verdict_and_the_gaps_of_a_full_build(days):
    wrong = {name: differences(day.found, day.expected) for name, day in days.items()}
    assert {name: what for name, what in wrong.items() if what} == {}


def test_only_the_days_with_a_problem_are_blocked(days):
    blocked = {name: day.found["problems"] for name, day in days.items() if day.found["problems"]}
    assert {name: [kind for kind, _ in problems] for name, problems in blocked.items()} == {
        "a setting that blocks": ["too_many_faults"],
        "nothing new, and still blocked": ["too_many_faults"],
        "a broken contract": ["failed_build"],
    }


def test_a_day_builds_everything_only_for_a_reason_that_it_gives(days):
    assert "Nothing has changed for dbt to build." in days["nothing new, and still blocked"].said
    reasons = {
        name: found[1]
        for name, day in days.items()
        if (found := re.search("Building everything with dbt(?:, since )?([^.]*)", day.said))
    }
    assert reasons == {
        "the first": "",
        "a setting that blocks": "the settings or the project's files have changed",
        "rates of the user's own": "the settings or the project's files have changed",
        "a model of the user's": "the settings or the project's files have changed",
        "a late table": "a table or a column of bronze is new",
        "a kill": "the last run was cut short, or another command has used the warehouse",
    }


@pytest.mark.parametrize("rule", RULES)
def test_without_a_rule_a_day_comes_out_wrong(days, rule, tmp_path):
    day = days[NEEDED_ON[rule]]
    found, _ = outcome(
        copy(day.morning, tmp_path), sys.executable, "-m", "tests.incremental.without", rule
    )
    assert differences(found, day.expected)


def test_select_builds_one_model_publishes_nothing_and_leaves_the_rest_up_to_date(days, tmp_path):
    directory = copy(days["a file that only the user's model reads"].morning, tmp_path)
    selected = call(*RUN, "--select", "fct_budget", cwd=directory)
    assert selected.status == 0 and "Nothing was published" in selected.output, selected.output
    assert Warehouse(directory / "warehouse.duckdb").query("from gold.fct_budget") == [(2,)]
    assert Warehouse(directory / "published/erp.duckdb").query("from gold.fct_budget") == [(1,)]

    unknown = call(*RUN, "--select", "fct_budgte", cwd=directory)
    assert unknown.status == 2 and "--select fct_budgte: no model" in unknown.output

    for command in (["land"], ["reconcile"], ["accept", "--prune"]):
        assert call(*RUN[:-1], *command, cwd=directory).status == 0
    found, said = outcome(directory, *RUN)
    assert "Building what has changed" in said
    assert not differences(found, days["a file that only the user's model reads"].expected)
