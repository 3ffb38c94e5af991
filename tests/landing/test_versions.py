"""What tells one version of a row from another, and one content of a file from another."""

import json
import os
import random
import time

import pytest

from erp_medallion.landing import hashes, parts
from erp_medallion.simulator.feeds.vendors import WRITERS
from tests.landing.sites import Site, ekpo
from tests.landing.test_histories import COLUMNS, history


def versions(site):
    """Each row by its event id, with all that silver reads of it."""
    found = site.query(
        f"""
        select _erp_event_id, _erp_record_key, _erp_batch_id, _erp_ingestion_ts, _erp_source_file,
            _erp_is_archived, {", ".join(COLUMNS)}
        from bronze_s.ekpo"""
    )
    assert len({row[0] for row in found}) == len(found)
    return {row[0]: row[1:] for row in found}


@pytest.mark.parametrize("feed", ["snapshot", "append", "goldengate", "datasphere"])
def test_an_event_id_never_stands_for_two_versions(tmp_path, feed):
    rng = random.Random(feed)
    extracts, _ = history(rng)
    site, seen = Site(tmp_path, feed=feed), {}

    def look():
        for event_id, row in versions(site).items():
            assert seen.setdefault(event_id, row) == row

    for extract in [extracts[0], *rng.sample(extracts[1:], 3)]:
        WRITERS[feed](site.folder, extract)
        site.land()
        look()
    second = site.query("select source_file from audit.load_ledger where delivery_number = 2")[0][0]
    site.land(undo=second)
    look()
    site.land(accept=[second])
    look()
    assert len(seen) > len(versions(site))


def test_only_the_rows_that_change_get_a_new_event_id(site):
    def ids():
        return dict(site.query("select ebeln, _erp_event_id from bronze_s.ekpo"))

    more = "recordstamp,operation_flag"
    site.configure(feed="slt", same_name="replace")
    site.land({"ekpo/1.csv": ekpo("1,10,1,I", "2,10,1,I", "3,10,1,I", more=more)})
    first = {"1": "00000001-0-2", "2": "00000001-0-3", "3": "00000001-0-4"}
    assert ids() == first
    site.land({"ekpo/2.csv": ekpo("2,11,2,U", "3,,2,A", more=more)})
    assert site.lines() == ["1:10", "2:11", "3:10!"]
    assert ids() == first | {"2": "00000002-0-2", "3": "00000002-0-3"}
    site.land({"ekpo/2.csv": ekpo("2,12,2,U", more=more)})
    assert ids() == first | {"2": "00000003-0-2"}
    site.land(undo="landing/s/ekpo/2.csv")
    assert ids() == first | {"2": "00000002-0-2", "3": "00000002-0-3"}


def test_a_row_is_unchanged_whatever_the_order_and_number_of_its_empty_columns(site):
    site.land({"ekpo/1.csv": "mandt,ebeln,ebelp,menge,werks,lgort\n100,1,10,5,,\n100,2,10,5,A,"})
    site.put("ekpo/2.csv", "lgort,zznew,menge,ebelp,ebeln,mandt\n,,5,10,1,100\nA,,5,10,2,100")
    site.put("ekpo/3.csv", "mandt,ebeln,ebelp,menge,zznew\n100,1,10,5,\n100,2,10,5,A")
    site.land(accept=["landing/s/ekpo/2.csv", "landing/s/ekpo/3.csv"])
    counts = "select rows_unchanged, rows_updated from audit.load_ledger order by delivery_number"
    assert site.query(counts) == [(0, 0), (1, 1), (1, 1)]


@pytest.fixture
def reads(monkeypatch):
    """The names of the files that are hashed."""
    names, digest = [], parts.digest
    monkeypatch.setattr(parts, "digest", lambda path: names.append(path.name) or digest(path))
    return names


def test_an_old_file_is_not_read_again_until_it_changes(site, reads, monkeypatch):
    monkeypatch.setattr(hashes, "SETTLED_SECONDS", 0)
    monkeypatch.setattr(hashes, "SETTLED_ON_A_FINE_CLOCK", 0)
    path = site.put("ekpo.csv", ekpo("1,10"))
    before = path.stat()
    time.sleep(0.05)  # a tick of the file system's clock
    assert site.land().land().statuses == []
    assert reads == ["ekpo.csv"]
    site.put("ekpo.csv", ekpo("1,11"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert site.land().lines() == ["1:11"]


def test_a_file_that_was_just_written_is_read_again_and_a_damaged_cache_is_ignored(
    site, reads, monkeypatch
):
    monkeypatch.setattr(hashes, "SETTLED_ON_A_FINE_CLOCK", 60)
    site.land({"ekpo.csv": ekpo("1,10")}).land()
    (site.directory / ".erp-medallion.hashes").write_text('{"cut')
    assert site.land().statuses == []
    assert reads == ["ekpo.csv"] * 3


def test_a_late_change_of_key_gives_its_two_rows_two_event_ids(site):
    def change(operation, position, before, after):
        images = {
            name: {"MANDT": "100", "EBELN": ebeln, "EBELP": "10", "MENGE": str(position)}
            for name, ebeln in [("before", before), ("after", after)]
            if ebeln
        }
        return json.dumps({"op_type": operation, "pos": str(position), **images})

    site.configure(feed="goldengate")
    site.land({"ekpo/2.jsonl": change("I", 3, None, "1") + "\n" + change("U", 4, "1", "1")})
    site.land({"ekpo/1.jsonl": change("I", 1, None, "1") + "\n" + change("U", 2, "1", "2")})
    assert site.lines() == ["1:4", "2:2"]
    assert site.query("select count(distinct _erp_event_id) from bronze_s.ekpo") == [(2,)]
