"""The web shop's lake: partition folders, Parquet parts and manifests."""

import json
import shutil

import duckdb
import pytest

from tests.landing.sites import Site

BOOKS = "product_catalog/category=Books"
TOYS = "product_catalog/category=Toys"


@pytest.fixture
def shop(tmp_path):
    return Site(tmp_path, "commerce")


def export(shop, partition, *parts, day=1, price="2.5::double as unit_price"):
    """Write a partition as the exporter does. Each part is a list of product ids."""
    files = []
    for number, ids in enumerate(parts):
        name = f"{partition}/part-{number:04}.parquet"
        duckdb.sql(
            f"select unnest({ids}) as product_id, 'Atlas' as product_name, {price}, "
            f"'2026-03-0{day}T10:00:00+00:00' as ingestion_ts, 'batch_{day}' as batch_id"
        ).write_parquet(str(shop.put(name, b"")))
        files.append({"path": name, "rows": len(ids), "checksum": "not of the file's bytes"})
    manifest = {"files": files, "total_rows": sum(map(len, parts))}
    shop.put(f"{partition}/_MANIFEST.json", json.dumps(manifest))
    shop.put(f"{partition}/_SUCCESS", b"")


def products(shop):
    return shop.query("select product_id, category from bronze_s.product_catalog order by all")


def test_partitions_add_up_with_no_setting(shop):
    export(shop, BOOKS, [1], [2, 3])
    export(shop, TOYS, [4])
    assert shop.land().statuses == ["landed", "landed"]
    assert shop.said == ""
    assert products(shop) == [("1", "Books"), ("2", "Books"), ("3", "Books"), ("4", "Toys")]
    assert shop.land().statuses == []


def test_the_latest_export_wins_whatever_its_folder_is_called(shop):
    export(shop, TOYS, [1, 2], day=1)
    export(shop, BOOKS, [1], day=2)
    assert products(shop.land()) == [("1", "Books"), ("2", "Toys")]


def test_a_redelivery_under_a_new_batch_changes_no_row(shop):
    export(shop, BOOKS, [1, 2], day=1)
    shop.land()
    export(shop, BOOKS, [1, 2], day=2)
    (entry,) = shop.land().report.entries
    assert (entry.rows_updated, entry.rows_unchanged) == (0, 2)


def rewrite(old, new):
    def spoil(folder):
        path = folder / "_MANIFEST.json"
        path.write_text(path.read_text().replace(old, new))

    return spoil


def remove(*names):
    return lambda folder: [(folder / name).unlink() for name in names]


def copy(source, target):
    return lambda folder: shutil.copy(folder / source, folder / target)


FIRST, SECOND = "part-0000.parquet", "part-0001.parquet"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (
            copy(FIRST, SECOND),
            f"{SECOND} has 1 row(s), but landing/s/{BOOKS}/_MANIFEST.json lists 2",
        ),
        (remove(SECOND), f"{SECOND} is listed in"),
        (remove(FIRST, SECOND), f"{FIRST} is listed in"),
        (copy(FIRST, "part-0002.parquet"), "part-0002.parquet is not listed in"),
        (rewrite('"total_rows": 3', '"total_rows": 4'), "_MANIFEST.json: total_rows is 4"),
        (rewrite("}", ""), "_MANIFEST.json is damaged"),
        (rewrite('"rows"', '"lines"'), "_MANIFEST.json is damaged"),
    ],
)
def test_a_partition_that_differs_from_its_manifest_is_refused_until_mended(shop, spoil, message):
    export(shop, BOOKS, [1], [2, 3])
    export(shop, TOYS, [4])
    spoil(shop.folder / BOOKS)
    assert shop.land().statuses == ["refused", "landed"]
    assert f"landing/s/{BOOKS}/{message}" in shop.said
    assert products(shop) == [("4", "Toys")]

    shutil.rmtree(shop.folder / BOOKS)
    export(shop, BOOKS, [1], [2, 3])
    assert shop.land().statuses == ["landed"]


def test_a_partition_without_a_required_column_is_refused_by_name(shop):
    export(shop, BOOKS, [1], price="2.5 as price")
    assert shop.land().statuses == ["refused"]
    assert f"{BOOKS}/{FIRST}: product_catalog needs the column(s) unit_price" in shop.said


def test_a_partition_without_its_manifest_lands_with_a_warning(shop):
    export(shop, BOOKS, [1])
    export(shop, TOYS, [4])
    (shop.folder / TOYS / "_MANIFEST.json").unlink()
    assert shop.land().statuses == ["landed", "landed"]
    assert f"{TOYS} has no _MANIFEST.json" in shop.said


def test_clearing_away_landed_parts_is_no_fault(shop):
    export(shop, BOOKS, [1])
    shop.land()
    (shop.folder / BOOKS / FIRST).unlink()
    assert shop.land().statuses == []
    assert products(shop) == [("1", "Books")]


def test_a_zipped_lake_is_checked_too(shop, tmp_path):
    export(shop, BOOKS, [1], [2, 3])
    export(shop, TOYS, [4])
    (shop.folder / BOOKS / SECOND).unlink()
    bundle = shutil.make_archive(str(tmp_path / "lake"), "zip", shop.folder)
    shutil.rmtree(shop.folder / "product_catalog")
    shutil.move(bundle, shop.folder)
    assert shop.land().statuses == ["refused", "landed"]
    assert f"lake.zip/{BOOKS}/{SECOND} is listed in" in shop.said


def test_a_connectors_deleted_rows_do_not_land_as_live_ones(shop):
    rows = """
        product_id,product_name,unit_price,_fivetran_synced,_fivetran_deleted
        1,Atlas,2,2026-03-01,true
    """
    assert shop.land({"product_catalog.csv": rows}).statuses == ["refused"]
    assert "Set `feed: fivetran`" in shop.said
