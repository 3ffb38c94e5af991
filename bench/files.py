"""Simulated deliveries of a given size, kept in a cache folder."""

import json
import shutil
from dataclasses import dataclass
from math import ceil
from pathlib import Path

import duckdb
from filelock import FileLock

from erp_medallion.core.sql import literal, one_row
from erp_medallion.simulator.block import BLOCK_LINES, Block
from erp_medallion.simulator.dialects import load_dialect
from erp_medallion.simulator.invent import invent
from erp_medallion.simulator.volume import Job, write_blocks

SEED = 1
# A Sunday and a Monday, so that the changes are those of a working day.
FIRST_LOAD_DAY, NEXT_DAY = 2, 3


@dataclass(frozen=True)
class Files:
    first: Path
    day: Path
    first_rows: int
    day_rows: int


def size_name(rows: int) -> str:
    return f"{rows // 10**6}m" if rows % 10**6 == 0 else str(rows)


def simulated(cache: Path, erp: str, rows: int, with_day: bool) -> Files:
    """A first load of about `rows` rows. The next day's changes nearly double the work."""
    folder = cache / f"{erp}-{size_name(rows)}"
    with FileLock(folder / ".lock"):  # Another benchmark may be writing these very files.
        return _simulated(folder, erp, rows, with_day)


def _simulated(folder: Path, erp: str, rows: int, with_day: bool) -> Files:
    first, day, done = folder / "first", folder / "day", folder / "rows.json"
    if not done.exists() or (with_day and not day.exists()):
        done.unlink(missing_ok=True)
        for old in filter(Path.exists, (first, day)):
            shutil.rmtree(old)
        days = (FIRST_LOAD_DAY, NEXT_DAY) if with_day else (FIRST_LOAD_DAY,)
        job = Job(erp, None, _lines_for(erp, rows), SEED, days, as_feed=True)
        totals = [tables.total() for tables in write_blocks(job, [first, day])]
        counts = {"lines": job.lines, "first": totals[0], "day": sum(totals[1:])}
        done.write_text(json.dumps(counts), encoding="utf-8")
    counts = json.loads(done.read_bytes())
    return Files(first, day, counts["first"], counts["day"])


def in_many_clients(sap: Files, clients: int, folder: Path) -> Files:
    """A first load of SAP, repeated in each client. Simulating that many rows takes an hour."""
    rows = 0
    with duckdb.connect(config={"memory_limit": "1GB"}) as connection:
        for source in sorted(sap.first.rglob("*.csv")):
            target = folder / source.relative_to(sap.first)
            target.parent.mkdir(parents=True, exist_ok=True)
            query = f"from read_csv({literal(source)}, all_varchar = true, header = true)"
            if "mandt" in connection.sql(query).columns:
                each = (f"select * replace ('{100 + n}' as mandt) {query}" for n in range(clients))
                query = " union all ".join(each)
            rows += one_row(connection, f"copy ({query}) to {literal(target)}")[0]
    return Files(folder, sap.day, rows, 0)


def _lines_for(erp: str, rows: int) -> int:
    """Judged from one block, with 1% more because blocks differ."""
    # Dialects vary their rows by a document's number, so this block's must have every remainder.
    block = invent(11 * BLOCK_LINES, SEED, FIRST_LOAD_DAY, Block(0, 11))
    return ceil(1.01 * rows * BLOCK_LINES / sum(1 for _ in load_dialect(erp).rows(block)))
