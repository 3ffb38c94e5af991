"""One build, with a system for each story. Every figure is worked by hand."""

import sys
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import duckdb
import pytest

from erp_medallion import lineage
from erp_medallion.config import load_config
from erp_medallion.errors import ConfigError
from tests.harness import Workspace, call
from tests.reconcile.example import SALES, Copy, about, bridge

pytestmark = pytest.mark.long

SOURCE, SILVER, GOLD = "source to bronze", "bronze to silver", "silver to gold"
EKPO = "mandt,ebeln,ebelp,menge,netwr"
TOTALS = """
    system,table_name,tenant,row_count,total
    eu,VBAP,100,7,596
    eu,vbap,1,1,11
    eu,vbak,,5,
    changes,ekpo,100,2,32
    shown,ekpo,100,2,1500.5
    short,ekpo,100,3,60
    changed,ekpo,100,2,31
    lake,ekpo,100,3,42
    lake,eket,100,8,
    typo,ekpo,,1,
    short,ekpos,,1,
    short,ekko,,1,5
"""
KEYS = """
    system,table_name,record_key
    missed,ekpo,100|0000000001|00010
    short,ekpo,100|1|10
    short,ekpo,100|2|10
    short,ekpo,100|3|10
    changed,ekpo,1
    changes,ekpo,100|1|10
    changes,ekpo,100|4|10
"""
TWO_LINES = f"{EKPO}\n100,1,10,1,10\n100,2,10,1,20"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("reconcile"))
    workspace.add("eu", "sap", SALES, exclude_tenants=["001"], stale_after_days=3)
    workspace.systems["eu"]["tables"] = {"tcurx": {"stale_after_days": 400}}
    changes = f"""
        {EKPO},operation_flag,recordstamp
        100,1,10,1,10,I,1
        100,1,10,1,12,U,2
        100,2,10,1,50,I,1
        100,3,10,1,7,I,1
        100,4,10,1,20,I,1
    """
    workspace.add("changes", "sap", {"ekpo": changes}, feed="slt")
    later = workspace.directory / "landing/changes/ekpo"
    later.mkdir()
    (later / "2.csv").write_text(
        f"{EKPO},operation_flag,recordstamp\n100,2,10,1,50,D,3\n100,3,10,1,7,A,3\n100,4,10,1,20,I,1\n"
    )
    shown = f'{EKPO}\n100,1,10,1,"1.600,75"\n100,2,10,1,"100,25-"'
    workspace.add("shown", "sap", {"ekpo": shown}, values="display", decimal_mark=",")
    for name in ("missed", "short", "changed"):
        workspace.add(name, "sap", {"ekpo": TWO_LINES}, feed="window")
    movement = "mandt,mblnr,mjahr,zeile,bwart,matnr,werks,shkzg,menge"
    workspace.add(
        "moved",
        "sap",
        {
            "mseg": f"{movement}\n100,1,2025,1,561,A,P1,S,10\n100,2,2025,1,201,A,P1,H,4",
            "matdoc": f"{movement},key1,key2,key3,key4,key5,key6,stock_qty\n"
            "100,1,2025,1,561,A,P1,S,10,a,b,c,d,e,f,10",
        },
    )
    workspace.add("lake", "sap", feed="fivetran", schema="raw_sap")
    (workspace.directory / "landing/lake").rmdir()
    with duckdb.connect(workspace.path) as connection:
        connection.execute(
            """
            create schema raw_sap;
            create table raw_sap.ekpo as from (values
                ('100', '1', 10, 1, 10.0, false), ('100', '2', 10, 1, 30.0, false),
                ('100', '3', 10, 1, 99.0, true), ('100', '', 10, 1, 2.0, false)
            ) as t (mandt, ebeln, ebelp, menge, netwr, _fivetran_deleted)
            """
        )
    workspace.deliver("reference", {"control_totals": TOTALS, "source_keys": KEYS})
    workspace.command("run")
    workspace.result = workspace.command("reconcile", "VBAP")
    return workspace


@pytest.fixture
def copy(built, tmp_path):
    return Copy(built, tmp_path)


def statuses(warehouse, **where):
    return {line.status for line in warehouse.rows("audit.reconciliation", **where)}


def said(built, start):
    return [line for line in built.result.output.splitlines() if line.startswith(start)]


def test_source_figure_less_the_rejected_row_is_bronze(built):
    assert bridge(built, "eu", "vbap", SOURCE, "100") == [
        ("start", 7, 596),
        ("rejected", -1, -9),
        ("end", 6, 587),
    ]
    assert bridge(built, "eu", "vbap", SOURCE, "001") == [("start", 1, 11), ("end", 1, 11)]
    assert statuses(built, source_system="eu", table_name="vbap") == {"tied"}


def test_silver_names_the_scale_of_the_yen(built):
    assert bridge(built, "eu", "vbap", SILVER, "100") == [
        ("start", 6, 587),
        ("decimal point placed by the source's scale", 0, 693),
        ("end", 6, 1280),
    ]


def test_gold_names_the_quotation_the_return_and_the_excluded_client(built):
    assert bridge(built, "eu", "vbap", GOLD, "100") == [
        ("start", 6, 1280),
        ("sales documents that are not orders", -1, -400),
        ("returns and credits are negative", 0, -60),
        ("end", 5, 820),
    ]
    assert bridge(built, "eu", "vbap", GOLD, "001") == [
        ("start", 1, 11),
        ("tenants in exclude_tenants", -1, -11),
        ("end", 0, 0),
    ]


def test_table_without_a_figure_is_never_called_tied(built):
    where = {"source_system": "eu", "step": SOURCE}
    assert statuses(built, table_name="tcurx", **where) == {"not checked against the source"}
    assert statuses(built, table_name="vbak", **where) == {"tied"}


def test_change_feed_is_bridged_from_its_deliveries(built):
    target = "bronze_changes.ekpo (deliveries)"
    assert bridge(built, "changes", "ekpo", SOURCE, target=target) == [
        ("start", 8, None),
        ("superseded", -2, None),
        ("delivered again unchanged", -1, None),
        ("deleted, with the rows that say so", -2, None),
        ("end", 3, None),
    ]


def test_archived_row_is_in_bronze_and_not_in_the_source(built):
    assert bridge(built, "changes", "ekpo", SOURCE, "100") == [
        ("start", 2, 32),
        ("archived at the source", 1, 7),
        ("end", 3, 39),
    ]
    assert said(built, "changes.") == []


def test_display_values_are_added_up_as_numbers(built):
    total = Decimal("1500.5")
    assert bridge(built, "shown", "ekpo", SOURCE, "100") == [("start", 2, total), ("end", 2, total)]


def test_movement_in_both_mseg_and_matdoc_counts_once(built):
    assert bridge(built, "moved", "mseg", SILVER) == [
        ("start", 2, 14),
        ("in both MSEG and MATDOC", -1, -10),
        ("end", 1, 4),
    ]
    assert bridge(built, "moved", "mseg", GOLD)[1:] == [
        ("issues are negative", 0, -8),
        ("end", 1, -4),
    ]


def test_table_in_a_warehouse_schema_is_counted_through_its_feed(built):
    assert bridge(built, "lake", "ekpo", SOURCE) == [
        ("start", 3, 42),
        ("rejected", -1, -2),
        ("end", 2, 40),
    ]
    assert statuses(built, source_system="lake", table_name="ekpo") == {"tied"}


def test_key_list_names_the_delete_that_never_came(built):
    (message,) = said(built, "missed.")
    assert "a delete was missed (+1 row(s)). Keys: 100|2|10" in message


def test_file_cut_off_between_two_rows_is_short_of_the_source(built):
    assert ("unexplained", -1, -30) in bridge(built, "short", "ekpo", SOURCE, "100")
    assert "bronze lacks (-1 row(s)). Keys: 100|3|10" in said(built, "short.ekpo,")[-1]


def test_amount_that_changed_at_the_source_shows_in_the_total_alone(built):
    assert ("unexplained", 0, -1) in bridge(built, "changed", "ekpo", SOURCE, "100")


def test_figure_for_a_table_that_never_came_is_unexplained(built):
    assert bridge(built, "lake", "eket", SOURCE)[:2] == [
        ("start", 8, None),
        ("unexplained", -8, None),
    ]


@pytest.mark.parametrize(
    ("start", "problem"),
    [
        ("typo.ekpo", "control_totals.csv: there is no system 'typo'"),
        ("short.ekpos", "The nearest is 'ekpo'"),
        ("short.ekko", "ekko has no column to add up"),
        ("changed.ekpo,", "source_keys.csv: write each record_key as mandt|ebeln|ebelp"),
    ],
)
def test_figure_that_cannot_be_compared_is_not_skipped(built, start, problem):
    assert any(problem in message for message in said(built, start))


def test_command_draws_the_bridge_and_fails(built):
    assert built.result.status == 1
    assert "-1 -400 sales documents that are not orders" in " ".join(built.result.output.split())


def test_every_bridge_adds_up(built):
    assert not built.query(
        """
        select source_system, table_name, tenant, target from audit.reconciliation
        group by all
        having count(row_count) filter (line_kind = 'start') = 1
            and sum(if(line_kind = 'end', -row_count, row_count)) <> 0
        or count(control_total) filter (line_kind = 'start') = 1
            and sum(if(line_kind = 'end', -control_total, control_total)) <> 0
        """
    )


ORDER = "source_system = 'eu' and source_record_key = '100|1|10'"
FACT, STAGED = "gold.fct_sales_order_lines", "silver.stg_sap__vbap"


def doubled(table, condition=ORDER):
    return f"""
        create table spoiled as from {table} union all from {table} where {condition};
        drop table {table};
        create table {table} as from spoiled"""


@pytest.mark.parametrize(
    ("fault", "step", "finding"),
    [
        (
            doubled("bronze_eu.vbap", "_erp_record_key = '100|1|10'"),
            SOURCE,
            "was landed (+1 row(s))",
        ),
        (f"delete from {STAGED} where {ORDER}", SILVER, "names why (-1 row(s), total -100)"),
        (doubled(STAGED), SILVER, "more than once (+1 row(s), total +100)"),
        (f"update {STAGED} set netwr = 101 where {ORDER}", SILVER, "has changed (total +1)"),
        (f"update {STAGED} set netwr = null where {ORDER}", SILVER, "has changed (total -100)"),
        (f"delete from {FACT} where {ORDER}", GOLD, "names why (-1 row(s), total -100)"),
        (doubled(FACT), GOLD, "more than once (+1 row(s), total +100)"),
        (f"update {FACT} set net_amount = -100 where {ORDER}", GOLD, "has changed (total -200)"),
        (f"update {FACT} set source_table = 'vbep' where {ORDER}", GOLD, "not have (+1 row(s))"),
    ],
    ids=lambda value: value[:40].strip(),
)
def test_planted_fault_is_named_with_its_key(copy, fault, step, finding):
    copy.execute(fault)
    found = [message for message in about(copy.reconcile(), "eu") if step in message]
    assert any(message.endswith(f"{finding}. Keys: 100|1|10") for message in found), found


def test_key_that_silver_and_gold_both_repeat_does_not_tie(copy):
    copy.execute(f"{doubled(STAGED)}; drop table spoiled; {doubled(FACT)}")
    (message,) = [message for message in about(copy.reconcile(), "eu") if GOLD in message]
    assert message.endswith("more than once. Keys: 100|1|10")


def test_check_reads_the_last_manifest_until_the_project_changes(built, monkeypatch):
    def no_parse(erps):
        raise LookupError(sorted(erps))

    monkeypatch.setattr(lineage, "_parsed", no_parse)
    (built.directory / "target/manifest.json").touch()  # each command here rewrites the project
    config = load_config(built.directory)
    erps = {system.erp.name for system in config.systems.values()}
    found = {output.name: output for output in lineage.outputs(config, erps)}
    assert ("sap", "vbap") in found["fct_sales_order_lines"].takes_rows_from
    assert ("sap", "vbak") in found["fct_sales_order_lines"].reads
    with pytest.raises(LookupError, match="m3"):
        lineage.outputs(config, {*erps, "m3"})
    (built.directory / "dbt_project.yml").touch()
    with pytest.raises(LookupError):
        lineage.outputs(config, erps)


def test_faults_that_cancel_out_are_both_found(copy):
    copy.execute(
        f"""
        update {FACT} set net_amount = 150 - net_amount
        where source_system = 'eu' and source_record_key in ('100|1|10', '100|1|20')
        """
    )
    result = copy.reconcile()
    (message,) = about(result, "eu")
    assert message.endswith("has changed. Keys: 100|1|10, 100|1|20")
    # eu has 5 + 7 + 1, changes and moved 3 each, and the five others 2 each, less rejected rows.
    assert result.source_rows == 13 + 6 + 10


def test_table_is_stale_after_the_days_allowed(copy):
    now = datetime.now(UTC).replace(tzinfo=None)
    assert copy.reconcile(now=now + timedelta(days=2)).stale == []
    stale = copy.reconcile(now=now + timedelta(days=4)).stale
    assert [message.split()[0] for message in stale] == ["eu.vbak", "eu.vbap"]


def test_printed_sql_gives_the_figures_in_a_database_of_the_source(built):
    printed = call(sys.executable, "-m", "erp_medallion", "reconcile", "--sql", cwd=built.directory)
    statements = [line for line in printed.output.splitlines() if line.startswith("select 'eu'")]
    source = duckdb.connect()
    source.execute(
        """
        create table tcurx as select 'JPY' as currkey;
        create table vbak as select '100' as mandt;
        create table vbap as from (values ('100', 5), ('100', 7), ('200', 1)) as t (mandt, netwr)
        """
    )
    assert sorted(row for sql in statements for row in source.execute(sql).fetchall()) == [
        ("eu", "tcurx", None, 1, None),
        ("eu", "vbak", "100", 1, None),
        ("eu", "vbap", "100", 2, 12),
        ("eu", "vbap", "200", 1, 1),
    ]


def test_workspace_that_was_never_built_says_so(copy):
    (copy.directory / "target").unlink()
    with pytest.raises(ConfigError, match="Run `erp-medallion run` first"):
        copy.reconcile()
