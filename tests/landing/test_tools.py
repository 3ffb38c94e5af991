"""Each tool's own files: those of dlt as it writes them, the others by hand from their manuals."""

import json
import shutil
from decimal import Decimal

import duckdb
import pytest

from erp_medallion.core.errors import ConfigError
from erp_medallion.landing.erasure.holders import Id
from erp_medallion.landing.erasure.lasting import erase_ids
from erp_medallion.workspace.config import load_config
from tests.landing.sites import ekpo
from tests.landing.test_feed_cases import UNAVAILABLE, event, line, raw
from tests.landing.test_lost_rows import checked, no_lineage  # noqa: F401


def records(*each):
    return "\n".join(map(json.dumps, each))


@pytest.fixture
def load(site, monkeypatch):
    """Has dlt write rows into the system's folder."""
    monkeypatch.setenv("RUNTIME__DLTHUB_TELEMETRY", "false")
    monkeypatch.setenv("DLT_DATA_DIR", str(site.directory / ".dlt"))
    import dlt

    site.folder.rmdir()  # dlt makes its own
    folder = dlt.destinations.filesystem(str(site.folder.parent))
    pipeline = dlt.pipeline("erp", destination=folder, dataset_name="s")

    def run(rows, name="EKPO", file_format="jsonl", **hints):
        pipeline.run(dlt.resource(rows, name=name, **hints), loader_file_format=file_format)
        return site

    site.configure(feed="dlt")
    return run


def test_dlt_increment_of_one_row_after_fifty(site, load):
    load([line(number, Decimal("1.5")) for number in range(1, 51)])
    load([line(1, Decimal("2.5"))], file_format="csv")
    assert site.configure().land().statuses == ["refused", "refused"]
    assert "Set `feed: dlt`" in site.said
    site.configure(feed="dlt").land()
    assert (len(site.lines()), site.report.gaps, site.said) == (50, [], "")
    assert "1:2.5" in site.lines()
    # A change of feed makes none of those files new.
    assert site.configure().land().statuses == []


def test_dlt_merge_with_a_hard_delete(load):
    hints = {
        "write_disposition": "merge",
        "primary_key": ["MANDT", "EBELN", "EBELP"],
        "columns": {"Gone": {"hard_delete": True, "data_type": "bool"}},
    }
    load([line(number, 100) for number in (1, 2, 3)], **hints)
    site = load([line(2, 50.5), line(3, None, Gone=True)], **hints)
    assert site.land().lines() == ["1:100", "2:50.5"]  # 50.5 came as menge__v_double


def test_dlt_merge_key_replaces_a_documents_lines(load):
    hints = {"write_disposition": "merge", "merge_key": "EBELN"}
    load([line(1, 10), line(1, 20, EBELP=20), line(2, 5)], **hints)
    assert load([line(1, 11)], **hints).land().lines() == ["1:11", "2:5"]


@pytest.mark.parametrize("disposition", ["replace", {"disposition": "merge", "strategy": "scd2"}])
def test_dlt_load_that_is_the_whole_table(load, disposition, monkeypatch):
    monkeypatch.setenv("DATA_WRITER__FILE_MAX_ITEMS", "1")
    site = load([line(number, 100) for number in (1, 2, 3)], write_disposition=disposition).land()
    load([line(1, 100), line(2, 50)], write_disposition=disposition).land()
    assert site.lines() == ["1:100", "2:50"]
    (entry,) = site.report.entries
    assert len(entry.part_files) == 2
    assert site.land(undo=entry.part_files[0]).lines() == ["1:100", "2:100", "3:100"]


def test_dlt_without_its_own_folders_cannot_tell_a_replace(site, load):
    for rows in ([line(1, 10), line(2, 5)], [line(1, 12)]):
        load(rows, write_disposition="replace")
        kept = site.directory / "kept"
        shutil.move(site.folder / "_dlt_version", kept)
        site.land()
        shutil.move(kept, site.folder / "_dlt_version")
    assert site.statuses == ["held"]
    assert site.land().lines() == ["1:12"]


def test_dlt_names_and_a_load_that_is_not_complete(site, load):
    load([{"MANDT": "100", "WERKS": "1000", "BWKEY": "1000"}], name="T001W")
    load([line(1, 10)])
    max((site.folder / "_dlt_loads").iterdir()).unlink()
    assert site.land().tables() == ["t001w"]
    assert "as complete" in site.said
    site.configure("d365", feed="dlt")
    shutil.rmtree(site.folder / "t001_w")
    load([{"RecId": 1, "DataAreaId": "usmf", "SalesId": "S1"}], name="SalesTable").land()
    assert site.query("select dataareaid, salesid from bronze_s.salestable") == [("usmf", "S1")]


DMS = {"ekpo": {"columns": ["MANDT", "EBELN", "EBELP", "MENGE"]}}


def test_dms_without_headers_in_any_order(site):
    changes = "U,100,1,10,12\nD,100,2,10,5\nI,100,2,10,6\nU,100,1,10,11\nD,100,3,10,7"
    site.configure(feed="dms").land({"ERP/EKPO/2026/12/02/20261202-101500123.csv": changes})
    assert "`columns` under `tables: ekpo:`" in site.said
    assert "it has no header" in checked(site)
    site.configure(feed="dms", tables=DMS).land(
        {
            "ERP/EKPO/LOAD00000001.csv": "100,1,10,10\n100,2,10,5",
            "ERP/EKPO/LOAD0000000A.csv": "I,100,3,10,7\nI,100,4,10,1",
            "ERP/EKPO/2026/12/02/20261202-091500123.csv": "U,100,1,10,99",
        }
    )
    assert (site.lines(), site.report.gaps) == (["1:11", "2:6", "4:1"], [])
    assert site.land({"ERP/EKPO/LOAD00000001.csv": "100,1,10,13"}).statuses == ["held"]


@pytest.mark.parametrize("rows", ["U,100,1,10", "U,100,1,10,5,x", "U,100,1,10,5\nU,100,2,10"])
def test_dms_rows_that_do_not_fit_the_listed_columns(site, rows):
    site.configure(feed="dms", tables=DMS).land({"ekpo/20261202-101500123.csv": rows})
    assert site.statuses == ["refused"]
    assert "values" in site.said


def test_a_delete_whose_name_sorts_before_an_undated_load_is_held(site):
    site.configure(feed="dms").land({"ekpo/full.csv": ekpo("1,10")})
    site.land({"ekpo/20261202-101500123.csv": ekpo("1,10,D", more="Op")})
    assert site.statuses == ["held"]


LOAD, DAY_1, DAY_2 = (
    f"ekpo/{name}.csv" for name in ("LOAD00000001", "20261201-101500123", "20261202-101500123")
)


@pytest.mark.parametrize("old", ["1", "0000000001"])
def test_a_dms_update_of_the_key_removes_the_row_that_its_before_image_names(site, old):
    more = "Op,BI_MANDT,BI_EBELN,BI_EBELP"
    changes = ekpo(f"7,10,U,100,{old},10", "2,6,U,100,2,10", "3,1,I,NULL,NULL,NULL", more=more)
    site.configure(feed="dms").land({LOAD: ekpo("1,10", "2,5"), DAY_1: changes})
    assert site.lines() == ["2:6", "3:1", "7:10"]
    assert site.query("from audit.rejected_rows") == []


@pytest.mark.parametrize(
    "changes", [["7,10,U"], ["7,10,U", "7,10,D"], ["2,5,D", "2,10,U"]], ids=str
)
def test_a_dms_update_of_the_key_with_no_before_image_is_held(site, changes):
    site.configure(feed="dms").land({LOAD: ekpo("1,10", "2,5"), DAY_1: ekpo(*changes, more="Op")})
    assert site.statuses == ["landed", "held"]
    assert "add-before-image-columns" in site.said
    # A later delete of the new key does not explain it.
    site.land({DAY_2: ekpo("7,10,D", more="Op")})
    assert (site.statuses, site.lines()) == (["held", "landed"], ["1:10", "2:5"])


def test_a_dms_update_waits_for_its_load(site):
    site.configure(feed="dms").land({DAY_1: ekpo("1,12,U", more="Op")})
    assert site.statuses == ["held"]
    assert site.land({LOAD: ekpo("1,10")}).lines() == ["1:12"]


def test_a_late_dms_update_of_a_row_that_has_since_gone_lands(site):
    site.configure(feed="dms").land({LOAD: ekpo("1,10", "2,5"), DAY_2: ekpo("1,12,D", more="Op")})
    site.land({DAY_1: ekpo("1,12,U", more="Op")})
    assert (site.statuses, site.lines()) == (["landed"], ["2:5"])


def test_dms_files_under_no_feed_name_it(site):
    assert "set `feed: dms`" in site.land({"ekpo/LOAD00000001.csv": "100,1,10,5"}).said


def typed(row, **types):
    fields = [{"field": name, **declared} for name, declared in types.items()]
    schema = {"fields": [{"field": "after", "fields": fields}]}
    return {"schema": schema, "payload": event("r", 1, after=row)}


CENTS = {"name": "org.apache.kafka.connect.data.Decimal", "parameters": {"scale": "2"}}


def test_debezium_values_by_their_schema(site):
    """0x2710 is 10,000, and 0xCFC7 is -12,345. 2026 begins 56 years and 14 leap days after 1970."""
    day = 56 * 365 + 14
    values = {
        "NETWR": ("z8c=", CENTS, "-123.45"),
        "NETPR": ({"scale": 3, "value": "JxA="}, {}, "10.000"),
        "AEDAT": (day, {"name": "io.debezium.time.Date"}, "2026-01-01"),
        "A": (
            day * 86_400_000 + 500,
            {"name": "io.debezium.time.Timestamp"},
            "2026-01-01 00:00:00.5",
        ),
        "B": (
            1529507596945104,
            {"name": "io.debezium.time.MicroTimestamp"},
            "2018-06-20 15:13:16.945104",
        ),
        "C": (-1, {"name": "io.debezium.time.NanoTimestamp"}, "1969-12-31 23:59:59.999999999"),
        "D": (3_600_000_000, {"name": "io.debezium.time.MicroTime"}, "01:00:00"),
        "E": ("2026-01-01Z", {"name": "io.debezium.time.IsoDate"}, "2026-01-01"),
        "F": (1.5, CENTS, "1.5"),
    }
    row = line(1, "JxA=", **{name: value for name, (value, _, _) in values.items()})
    record = typed(row, MENGE=CENTS, **{name: each[1] for name, each in values.items()})
    site.configure(feed="debezium").land({"erp.dbo.EKPO+0+0000000000.json": records(record)})
    assert site.query(f"select menge, {', '.join(values)} from bronze_s.ekpo") == [
        ("100.00", *(expected for _, _, expected in values.values()))
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ([typed(line(1, "not Base64"), MENGE=CENTS)], "MENGE holds"),
        # 9999-12-31, after it has wrapped round.
        (
            [
                typed(
                    line(1, 1, A=-4852116231933722724), A={"name": "io.debezium.time.NanoTimestamp"}
                )
            ],
            "2262",
        ),
        ([event("c", 1, after=line(1, 1, AEDAT=1767225600000))], "time.precision.mode"),
        ([event("c", 1, after=line("JxA=", 1))], "decimal.handling.mode"),
        ([line(1, 10), None], "`rewrite`"),
        ([], "it is empty"),
        ([{"before": line(1, 10), "after": None}], "no `op`"),
        ([event("x", 1, after=line(1, 10))], "no such value"),
        ([{"op_type": "D", "pos": "1", "before": line(1, 10)}], "Set `feed: goldengate`"),
    ],
)
def test_debezium_records_that_could_be_misread(site, content, words):
    site.configure(feed="debezium").land({"ekpo.json": records(*content)})
    assert site.statuses == ["refused"]
    assert words in site.said


def test_debezium_lines_order_one_position_and_a_placeholder_keeps_its_value(site):
    changes = [
        event("c", 1, after=line(1, 10, TXZ01="long", WERKS="1000")),
        event("u", 1, after=line(1, 11, TXZ01=UNAVAILABLE, WERKS=None)),
        event("d", 1, line(2, 5)),
        None,
        event("c", 1, after=line(2, 6)),
    ]
    site.configure(feed="debezium").land({"ekpo/1.json": records(*changes), "ekpo/2.json": "null"})
    assert site.statuses == ["landed", "landed"]
    rows = site.query("select menge, txz01, werks from bronze_s.ekpo order by ebeln")
    assert rows == [("11", "long", None), ("6", None, None)]


def test_an_erased_person_leaves_no_envelope_behind(site):
    def customer(name):
        return {"MANDT": "100", "KUNNR": "7", "NAME1": name, "LAND1": "DE"}

    first = event("c", 1, after=customer("Erika Mustermann"))
    first["source"]["query"] = "insert into kna1 values ('Erika Mustermann')"
    update = event("u", 2, customer("Erika Mustermann"), customer(UNAVAILABLE))
    site.configure(feed="debezium").land(
        {"kna1/1.json": records(first), "kna1/2.json": records(update)}
    )
    stored = [f"from bronze_s.{kind}kna1" for kind in ("", "_erp_log_", "_erp_events_")]
    assert all("Erika" in repr(site.query(query)) for query in stored)
    with duckdb.connect(site.directory / "warehouse.duckdb") as connection:
        erase_ids(
            connection, load_config(site.directory).systems["s"], [Id("customer", "100", "7")]
        )
    site.land({"kna1/3.json": records(event("u", 3, after=customer(UNAVAILABLE)))})
    assert not any("Erika" in repr(site.query(query)) for query in stored)
    assert site.query("select __source_lsn, land1 from bronze_s.kna1") == [("3", "DE")]


def test_a_log_that_starts_again_is_held(site):
    more = "_commit_version,_commit_timestamp,_change_type"
    site.configure(feed="delta_changes").land(
        {"ekpo/1.csv": ekpo("1,10,90,2026-01-01,insert", more=more)}
    )
    assert site.land({"ekpo/2.csv": ekpo("1,12,0,2026-01-02,insert", more=more)}).statuses == [
        "held"
    ]
    assert "`order_by: [_commit_timestamp]`" in site.said
    assert site.configure(feed="delta_changes", order_by=["_commit_timestamp"]).land().lines() == [
        "1:12"
    ]


def test_a_delete_that_lacks_the_feeds_order_is_held(site):
    first = ekpo("1,10,false,2026-01-01", more="_fivetran_deleted,_fivetran_synced")
    site.configure(feed="fivetran").land({"ekpo/1.csv": first})
    assert site.land({"ekpo/2.csv": ekpo("1,10,true", more="_fivetran_deleted")}).statuses == [
        "held"
    ]


def test_envelopes_in_the_cells_of_parquet_and_csv(site):
    source = site.put("../../rows.json", records(raw(1, line(1, 10)), raw(2, line(2, 5))))
    (site.folder / "ekpo").mkdir()
    wide = "{MANDT: '100', EBELN: '3', EBELP: 10, MENGE: 12345678901234567.891}"
    duckdb.execute(
        f"""
        copy (from read_json('{source}', maximum_depth = 1)) to '{site.folder}/ekpo/1.csv';
        copy (select {wide} as _airbyte_data) to '{site.folder}/ekpo/2.parquet'
        """
    )
    site.configure(feed="airbyte").land()
    assert site.lines() == ["1:10", "2:5", "3:12345678901234567.891"]


STREAM = "METADATA$ACTION,METADATA$ISUPDATE"


def test_half_of_a_streams_update_is_held_until_the_other_comes(site):
    site.configure(feed="snowflake_stream").land({"ekpo/1/data_0_0_0.csv": ekpo("1,10")})
    site.land({"ekpo/2/data_0_1_0.csv": ekpo("1,10,DELETE,true", more=STREAM)})
    assert site.statuses == ["held"]
    site.land({"ekpo/2/data_0_0_0.csv": ekpo("1,12,INSERT,true", more=STREAM)})
    assert site.lines() == ["1:12"]


def test_an_erps_own_columns_are_no_markers(site):
    more = "loekz,lvorm,op,action,hvr_is_deleted,date_deleted"
    assert site.land({"ekpo.csv": ekpo("1,10,L,X,0010,DELIVER,0,", more=more)}).lines() == ["1:10"]
    site.configure("d365").land(
        {"salestable.csv": "recid,dataareaid,salesid,isdeleted\n1,usmf,S1,1"}
    )
    assert site.statuses == ["landed"]


def test_a_snapshot_of_the_systems_own_tool_lands_unless_it_marks_a_row(site):
    more = "_fivetran_synced,_fivetran_deleted"
    site.configure(feed="fivetran", tables={"ekpo": {"feed": "snapshot"}})
    assert site.land({"ekpo.csv": ekpo("1,10,2026-01-01,false", more=more)}).lines() == ["1:10"]
    assert site.land({"ekpo.csv": ekpo("1,10,2026-01-02,true", more=more)}).statuses == ["refused"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"feed": {"envelope": "data"}}, "envelope names the object"),
        ({"feed": {"envelope": {"before": "a", "after": "b"}}}, "needs `delete`"),
        ({"feed": "dms", "order_by": ["last_update_date"]}, "WHO column"),
    ],
)
def test_settings_that_cannot_work(site, settings, words):
    with pytest.raises(ConfigError, match=words):
        site.configure(**settings).land()
