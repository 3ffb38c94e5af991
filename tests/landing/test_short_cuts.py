"""What saves work changes no result, and what a run is told of changes is complete."""

import pytest

from erp_medallion.landing import first_load, session, staging
from tests.landing.sites import EKPO, Site, ekpo

FIVETRAN = "_fivetran_synced,_fivetran_deleted"
NOON = "2026-01-01T12:00:00.500Z"
# Settings, a first delivery, and whether it takes the short cut.
FIRST_LOADS = {
    "digits": ({}, f"{EKPO}\n100,0000000001,00010,5\n100,2,10,6\n,000,20,7", True),
    "words": ({}, ekpo("A-1,5", "a_2,6", "007,7"), True),
    "untidy": ({}, ekpo(" 1 ,5", "2|%,6", "3.0,7"), True),
    "no_rows": ({}, EKPO, True),
    "scope": ({"scope": ["ebeln"]}, ekpo("01,5", "2,6"), True),
    "journal": ({"feed": "append"}, ekpo("1,5", "1,5"), True),
    "deletes": ({"feed": "fivetran"}, ekpo(f"1,5,{NOON},0", f"2,6,{NOON},1", more=FIVETRAN), True),
    "deleted_too": (
        {"feed": "fivetran"},
        ekpo(f"1,5,{NOON},0", f"01,5,{NOON},1", more=FIVETRAN),
        False,
    ),
    "keyless_delete": (
        {"feed": "fivetran"},
        ekpo(f"1,5,{NOON},0", f",5,{NOON},1", more=FIVETRAN),
        False,
    ),
    "two_spellings": ({"feed": {"order": "seq"}}, ekpo("1,5,1", "01,6,2", more="seq"), False),
    "no_key": ({}, ekpo("1,5", ",6"), False),
    "rounded": ({}, ekpo("1,5", "1.2E+11,6"), False),
    "no_number": ({}, f"{EKPO}\n100,1,10,5\n100,1,x,6", False),
    "null_word": ({}, ekpo("1,5", "2,NULL"), False),
    "total": ({}, ekpo("1,5", "Total,5", "2,6"), False),
}


def stored(site):
    return [
        site.query(f"select * exclude ({varying}) from {table} order by all")
        for table, varying in [
            ("bronze_s.ekpo", "_erp_ingestion_ts"),
            ("audit.load_ledger", "run_id, landed_at"),
            ("audit.landing_rejects", "source_system"),
            ("bronze_s._erp_deletes", "table_name"),
            ("bronze_s._erp_marks", "table_name"),
        ]
    ]


@pytest.mark.parametrize("name", FIRST_LOADS)
def test_a_first_load_stores_what_the_long_way_would(tmp_path, monkeypatch, name):
    settings, text, is_short = FIRST_LOADS[name]
    staged, survey = [], staging.survey
    monkeypatch.setattr(session, "stage", lambda *a: staged.append(a) or staging.stage(*a))
    short = Site(tmp_path / "short", **settings).land({"ekpo.csv": text})
    assert (not staged) == is_short

    monkeypatch.setattr(session, "write_directly", lambda *_: None)
    monkeypatch.setattr(staging, "survey", lambda *a: (survey(*a)[0], {}))
    long = Site(tmp_path / "long", **settings).land({"ekpo.csv": text})
    assert (stored(short), short.said) == (stored(long), long.said)


def test_a_large_file_that_repeats_its_keys_is_written_once(site, monkeypatch):
    monkeypatch.setattr(first_load, "MANY_ROWS", 1)
    monkeypatch.setattr(first_load, "insert_rows", None)
    site.configure(feed={"order": "seq"}).land({"ekpo.csv": ekpo("1,12,2", "1,10,1", more="seq")})
    assert site.lines() == ["1:12"]


def test_a_column_named_rowid_finds_no_other_row(site):
    site.land({"ekpo/1.csv": ekpo("1,10,0", "2,5,0", "3,7,", more="ROWID")})
    site.land({"ekpo/2.csv": ekpo("1,12,0", "2,5,0", "3,8,", more="ROWID")})
    assert site.lines() == ["1:12", "2:5", "3:8"]


def test_with_nothing_new_the_warehouse_is_not_written(site):
    site.configure(change_log_days=30)
    site.land({"ekpo/1.csv": ekpo("1,10"), "ekpo/2.csv": ekpo("1,12"), "ekko.csv": "mandt\n100"})
    file = site.directory / "warehouse.duckdb"
    before = file.stat().st_mtime_ns, file.read_bytes()
    assert site.land().statuses == ["refused"]
    assert (file.stat().st_mtime_ns, file.read_bytes()) == before


def entries(site, table):
    return site.query(f"from audit.load_ledger where table_name = '{table}' order by all")


def test_a_table_s_entries_change_when_another_s_delivery_or_its_undo_changes_its_rows(site):
    site.configure("netsuite", feed="window")
    site.land({"transaction.csv": "id,type\n7,SalesOrd\n8,SalesOrd", "customer.csv": "id\n8"})
    first, customers = entries(site, "transaction"), entries(site, "customer")
    site.land({"deletedrecord.csv": "recordid,recordtypeid\n8,SALESORDER"})
    swept = entries(site, "transaction")
    site.land(undo="landing/s/deletedrecord.csv")
    assert first != swept != entries(site, "transaction") != first
    assert entries(site, "customer") == customers
    ((message,),) = site.query("select message from audit.load_ledger where rows_read = 2")
    assert message.startswith("Rows were last changed by the undo of landing/s/deletedrecord.csv")
