"""Only a clean run replaces the published file, and `publish` alone is no way round that."""

from unittest.mock import Mock

import duckdb
import pytest

from erp_medallion.dbt.build import Node
from erp_medallion.gate.weightless import Weightless
from erp_medallion.workspace import config
from tests.landing.sites import ekpo

DOUBLE = "update gold.fct_invoice_lines set net_amount = net_amount * 2"


def refuse_a_file(stage):
    stage.put("ekpo.csv", "mandt,ebelp\n100,10")


def hold_a_file(stage):
    stage.land({"ekpo.csv": ekpo("1,10")}).put("ekpo.csv", ekpo())


def fail_a_test(stage):
    stage.nodes.append(Node("grain", "fail", message="Got 1 result", failing_rows="select 1"))


def leave_a_difference(stage):
    stage.differ("s.ekpo: 1 row is gone")


def lack_a_rate(stage):
    stage.gap("missing_rate", 1)


def empty_bronze(stage):
    stage.sql("delete from bronze_s.t001")


SPOILERS = {
    "refused_delivery": refuse_a_file,
    "held_delivery": hold_a_file,
    "failed_build": fail_a_test,
    "unexplained_difference": leave_a_difference,
    "too_many_faults": lack_a_rate,
    "no_rows": empty_bronze,
}


@pytest.mark.parametrize("kind", SPOILERS)
def test_a_run_with_a_problem_leaves_the_published_file(stage, kind):
    assert stage.run() == 0
    before = stage.published.path.read_bytes()
    stage.sql(DOUBLE)
    SPOILERS[kind](stage)

    assert stage.run() == 1
    assert stage.kinds("problems") == [kind]
    assert "published/erp.duckdb is as it was" in stage.said
    assert stage.command("publish") == stage.command("publish", "--as", "2026-11") == 1
    assert "the last run did not pass" in stage.said
    assert stage.published.path.read_bytes() == before
    assert list(stage.published.path.parent.iterdir()) == [stage.published.path]


def test_one_run_names_every_problem(stage):
    for spoil in (refuse_a_file, leave_a_difference, lack_a_rate):
        spoil(stage)
    assert stage.run() == 1
    assert len(stage.kinds("problems")) == 3
    assert not stage.published.path.exists()


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("../ekpo.csv", ekpo("1,10"), "unclaimed_file"),
        ("ekpo.csv", ekpo(), "no_rows"),
        ("../reference/plan_versions.csv", "version,status\nB1,draft", "no_rows"),
        ("ekpo.csv", "mandt,ebelp\n100,10", "refused_delivery"),
    ],
    ids=["wrong folder", "only a header", "only reference data", "refused"],
)
def test_with_no_row_nothing_is_built_or_published(stage, name, text, kind):
    stage.sql("drop table bronze_s.t001")
    stage.put(name, text)
    assert stage.run() == 1
    assert (stage.kinds("problems"), list(stage.facts["step_seconds"])) == ([kind], ["land"])
    assert ("s: put its extracts in landing/s/" in stage.said) == (kind == "no_rows")
    assert not stage.published.path.exists()


def test_a_connector_that_has_loaded_no_row_publishes_nothing(stage):
    stage.configure(schema="raw")
    stage.reconciliation.source_rows = 0
    assert stage.run() == 1
    assert "s: load its tables into the schema raw." in stage.said
    assert not stage.published.path.exists()


def test_gold_that_was_built_in_another_schema_is_not_published_as_an_empty_file(stage):
    stage.nodes = [node for node in stage.nodes if node.schema != "gold"]
    assert stage.run() == 2
    assert "built no table in the schema gold" in stage.said
    assert not stage.published.path.exists()


def test_a_run_reads_its_configuration_once_and_lineage_once(stage, monkeypatch):
    read, lineage = Mock(wraps=config.read_yaml), Mock(return_value=Weightless())
    monkeypatch.setattr(config, "read_yaml", read)
    monkeypatch.setattr("erp_medallion.pipeline.run.find_weightless", lineage)
    stage.put("ekpo.csv", "menge\n1")  # refused, for it has no key
    stage.gap("conversion_fault", 1, table="vbrp", column="netwr")
    assert stage.run() == 1
    assert [call.args[0].name for call in read.mock_calls] == ["dbt_project.yml", "profiles.yml"]
    assert [call.args[2] for call in lineage.mock_calls] == [{("sap", "ekpo"), ("sap", "vbrp")}]


def test_a_run_that_is_interrupted_counts_as_failed(stage, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    assert stage.run() == 0
    monkeypatch.setattr("erp_medallion.pipeline.run.refresh", interrupt)
    assert stage.run() == 1
    assert (stage.facts["verdict"], stage.facts["exit_status"]) == ("unfinished", None)
    assert stage.command("publish") == 1


def test_a_ctrl_c_that_duckdb_wraps_is_no_crash(stage, monkeypatch):
    def interrupt(*_, **__):
        raise RuntimeError("Query interrupted") from KeyboardInterrupt()

    monkeypatch.setattr("erp_medallion.pipeline.run.reconcile", interrupt)
    assert stage.run() == 1
    assert (stage.said.splitlines()[-1], stage.facts["verdict"]) == ("Aborted!", "unfinished")


@pytest.mark.parametrize(
    "error",
    [
        OSError(28, "No space left on device"),
        duckdb.IOException('Could not write file "warehouse.duckdb": No space left on device'),
    ],
)
def test_a_disk_that_fills_in_the_build_is_named(stage, monkeypatch, error):
    def fill(*_, **__):
        raise error

    monkeypatch.setattr("erp_medallion.pipeline.run.refresh", fill)
    assert stage.run() == 1
    assert "disk is full" in stage.said
    assert "disk is full" in stage.facts["problems"][0]["details"][0]


def test_faults_that_were_not_counted_are_not_taken_for_none(stage):
    del stage.nodes[0]
    assert stage.run() == 2
    assert "built no audit.fault_counts" in stage.said
    assert not stage.published.path.exists()


def test_publish_needs_a_run(stage):
    assert stage.command("publish") == 1
    assert not stage.published.path.exists()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (DOUBLE, "gold.fct_invoice_lines"),
        ("alter table gold.fct_invoice_lines rename tenant to client", "gold.fct_invoice_lines"),
        ("create or replace view gold.agg_sales as from gold.rpt_decisions", "gold.agg_sales"),
        ("drop view gold.agg_sales", "gold.agg_sales"),
        ("insert into audit.reconciliation (status) values ('unexplained')", "reconciliation"),
    ],
)
def test_publish_refuses_a_warehouse_that_changed(stage, change, named):
    assert stage.run() == 0
    stage.sql(change)
    assert stage.command("publish") == 1
    assert f"{named} changed after the last run" in stage.said
    assert stage.total() == "700.300000"


def test_publish_refuses_after_more_has_landed(stage):
    assert stage.run() == 0
    stage.land({"ekpo.csv": ekpo("1,10")})
    assert stage.command("publish") == 1
    assert "audit.load_ledger changed" in stage.said


def test_publish_restores_a_lost_file_after_commands_that_changed_nothing(stage):
    assert stage.run() == 0
    stage.published.path.unlink()
    stage.land().sql("create table scratch as select 1")
    assert stage.command("publish") == 0
    assert stage.total() == "700.300000"


def test_a_lost_warehouse_is_not_started_anew_behind_the_analysts_backs(stage):
    assert stage.run() == 0
    (stage.directory / "warehouse.duckdb").unlink()
    assert stage.run() == 2
    assert "warehouse.duckdb is missing" in stage.said
    assert not (stage.directory / "warehouse.duckdb").exists()
    assert stage.total() == "700.300000"
