"""What makes every node stale, beyond what test_stale_days.py lives through."""

from datetime import UTC, datetime

import pytest

from erp_medallion.landing.run import land
from erp_medallion.stale import inputs
from erp_medallion.stale.memory import LastBuild, remembering
from erp_medallion.stale.rules import changed_basis
from erp_medallion.workspace.config import load_config
from tests.harness import Workspace


@pytest.fixture
def workspace(tmp_path):
    workspace = Workspace(tmp_path)
    workspace.add("s", "sap", {"t001": "MANDT,BUKRS,WAERS\n100,1000,EUR"})
    workspace.configure()
    write(workspace, "models/own.sql", "select 1")
    write(workspace, "macros/own.sql", "{% macro own() %}{{ env_var('COLOUR') }}{% endmacro %}")
    land(load_config(tmp_path))
    return workspace


def write(workspace, name, text):
    path = workspace.directory / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def build_of(workspace):
    return LastBuild("", inputs.read_inputs(load_config(workspace.directory)), {}, [], 0)


def changes(workspace, before):
    return " ".join(changed_basis(before, build_of(workspace).inputs))


@pytest.mark.parametrize(
    ("name", "is_everything_stale"),
    [
        ("macros/own.sql", True),
        ("models/new.sql", True),
        ("models/_sources.yml", True),
        ("seeds/codes.csv", True),
        ("dbt_packages/erp_medallion/models/audit/gaps.sql", True),
        ("models/own.sql", False),
        ("accepted_gaps.yml", False),
    ],
)
def test_a_changed_file(workspace, name, is_everything_stale):
    before = build_of(workspace)
    write(workspace, name, "{}")
    assert ("files have changed" in changes(workspace, before)) == is_everything_stale


@pytest.mark.parametrize(("name", "counts"), [("COLOUR", True), ("DBT_X", True), ("SIZE", False)])
def test_a_variable_counts_if_dbt_can_read_it(workspace, monkeypatch, name, counts):
    before = build_of(workspace)
    monkeypatch.setenv(name, "new")
    assert changes(workspace, before) == "the environment has changed" * counts


def test_another_release_of_duckdb_makes_everything_stale(workspace, monkeypatch):
    before = build_of(workspace)
    monkeypatch.setattr(inputs, "version", lambda _: "99")
    assert changes(workspace, before) == "erp-medallion, dbt or DuckDB has changed"


def test_a_connector_jinja_or_a_hook_leaves_nothing_to_go_by(workspace):
    def reason():
        workspace.configure()
        return inputs.unknowable(load_config(workspace.directory))

    assert reason() is None
    write(workspace, "models/forecast.py", "def model(dbt, session): ...")
    assert reason().startswith("models/forecast.py is Python")
    workspace.vars["colour"] = "{{ run_started_at }}"
    assert "Jinja" in reason()
    workspace.systems["s"]["schema"] = "connector"
    assert "connector" in reason()


def test_the_hook_of_an_own_model_leaves_nothing_to_go_by_even_as_it_is_taken_out(workspace):
    config = load_config(workspace.directory)
    write(workspace, "models/own.sql", "{{ config(post_hook='delete from gold.fct_receipts') }}")
    assert inputs.unknowable(config) == "models/own.sql has a hook"
    before = build_of(workspace)
    write(workspace, "models/own.sql", "select 1")
    assert inputs.unknowable(config) is None
    assert "files have changed" in changes(workspace, before)


def test_the_as_of_date_is_today_unless_it_is_set(workspace):
    now = datetime(2026, 3, 4, 23, 59, tzinfo=UTC)
    assert inputs.as_of_day(load_config(workspace.directory), now) == "2026-03-04"
    workspace.vars["erp_as_of_date"] = "2026-01-31"
    workspace.configure()
    assert inputs.as_of_day(load_config(workspace.directory), now) == "2026-01-31"


def stop_by_an_error(workspace):
    with pytest.raises(KeyError), remembering(load_config(workspace.directory)):
        raise KeyError


@pytest.mark.parametrize(
    "spoil",
    [
        stop_by_an_error,
        lambda workspace: workspace.connect(False).execute("create table t as select 1").close(),
        lambda workspace: write(workspace, "target/manifest.json", "from another dbt command"),
        lambda workspace: write(workspace, "target/erp_medallion_build.json", '{"seal": [], "la'),
    ],
    ids=["an error", "a write to the warehouse", "a new manifest", "a memory that is cut off"],
)
def test_the_memory_is_void_after(workspace, spoil):
    config, last = load_config(workspace.directory), build_of(workspace)
    write(workspace, "target/manifest.json", "{}")
    with remembering(config) as memory:
        memory.last = last
    with remembering(config) as memory:
        assert memory.last == last
    spoil(workspace)
    with remembering(config) as memory:
        assert memory.last is None
