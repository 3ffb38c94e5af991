import gzip
import io
import zipfile
from pathlib import Path

import pytest

from erp_medallion.landing.readers import archives, table_stem, unpacked

CSV = b"EBELN,MENGE\n17,2\n"
TABLE = (["EBELN", "MENGE"], [("17", "2", 2)])


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("EKPO.CSV.gz", "EKPO"),
        ("sap.ekpo.2026.xlsx", "sap.ekpo.2026"),
        ("part-0.snappy.parquet", "part-0"),
        ("file_x-batch1.zip", "file_x-batch1"),
        ("x.mdcsv", None),
        ("_SUCCESS", None),
        ("~$EKPO.xlsx", None),
        ("._EKPO.csv", None),
    ],
)
def test_table_stem(name, stem):
    assert table_stem(Path("landing", name)) == stem


def test_a_packed_file_reads_like_the_plain_one(files):
    assert files.read("a.CSV.GZ", gzip.compress(CSV)) == TABLE
    assert files.read("a.jsonl.gz", gzip.compress(b'\n{"EBELN":17,"MENGE":2}')) == TABLE
    members = {"out/a.csv": CSV, "a.mdcsv": "x", "__MACOSX/out/._a.csv": "x"}
    assert files.read("a.zip", zipped(members)) == TABLE


def test_members_keep_their_names_and_are_removed_afterwards(files):
    with unpacked(files.save("a.zip", zipped({"a.pecsv": CSV}))) as members:
        assert [(member.name, member.read_bytes()) for member in members] == [("a.pecsv", CSV)]
    assert not members[0].exists()


def test_a_fault_inside_names_the_delivered_file(files):
    assert files.refusal("a.csv.gz", gzip.compress(CSV + b"18")).startswith(", line 3:")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.gz", gzip.compress(CSV)[:-4], "cut off"),
        ("a.gz", CSV, "damaged"),
        ("a.zip", zipped({"a.csv": CSV})[:-10], "cut off"),
        ("a.zip", zipped({"a.csv": CSV}).replace(b"17,2", b"17,3"), "damaged"),
        ("a.zip", zipped({"a.csv": CSV, "b.csv": CSV}), "holds 'a.csv', 'b.csv'"),
        ("a.zip", zipped({}), "holds nothing"),
        ("a.zip", zipped({"a.csv": CSV, "./a.csv": CSV}), "twice"),
        ("a.csv", gzip.compress(CSV), "Add .gz"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_refused(files, name, content, cause):
    assert cause in files.refusal(name, content)


def test_a_member_is_not_written_where_its_path_points(files):
    target = files.folder / "elsewhere.csv"
    for name in (str(target), "../" * 9 + str(target)):
        assert files.read("a.zip", zipped({name: CSV})) == TABLE
    assert not target.exists()


def test_the_unpacked_size_is_limited(files, monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 10)
    assert "more than 10 bytes" in files.refusal("a.csv.gz", gzip.compress(CSV))
    assert "more than 10 bytes" in files.refusal("a.zip", zipped({"a.csv": CSV}))
