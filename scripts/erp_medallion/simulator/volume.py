"""Writes a business block by block, in several processes, as whole tables or as a change feed."""

import csv
import gc
import io
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from functools import cache
from multiprocessing import get_context
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from erp_medallion.simulator.block import BLOCK_LINES, Block, split
from erp_medallion.simulator.business import Business
from erp_medallion.simulator.dialect import Row
from erp_medallion.simulator.dialects import load_dialect
from erp_medallion.simulator.feeds.days import key_headers
from erp_medallion.simulator.invent import invent
from erp_medallion.simulator.writer import cells

FEED = "fivetran"  # Its deliveries are flat files, to which each block can add its rows.
MOST_PROCESSES = 4

Tables = dict[str, list[Row]]


@dataclass(frozen=True)
class Job:
    erp: str
    variant: str | None
    lines: int
    seed: int
    days: tuple[int, ...]  # A feed has a delivery for each. Whole tables have one day.
    as_feed: bool = False
    block_lines: int = BLOCK_LINES


class _Part(NamedTuple):
    """What one block adds to one file."""

    delivery: int
    table: str
    header: str
    body: str
    rows: int


def write_blocks(job: Job, directories: Sequence[Path]) -> list[Counter[str]]:
    """Write each day's delivery into its directory; return the rows of each, by table."""
    blocks = split(job.lines, job.block_lines)
    counts: list[Counter[str]] = [Counter() for _ in job.days]
    headers: dict[str, str] = {}
    processes = min(len(blocks), os.cpu_count() or 1, MOST_PROCESSES)
    # Nearly all that a block makes lives until its end, so garbage is collected only then.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), gc.disable)
    try:
        for parts in pool.map(_parts, [job] * len(blocks), blocks):
            for delivery, table, header, body, rows in parts:
                if headers.setdefault(table, header) != header:
                    body = _in_order(table, header + body, headers[table])
                    header = headers[table]
                name = f"{table}/{delivery}.csv" if job.as_feed else f"{table}.csv"
                path, is_new = directories[delivery] / name, table not in counts[delivery]
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("w" if is_new else "a", encoding="utf-8", newline="") as file:
                    file.write(header + body if is_new else body)
                counts[delivery][table] += rows
    finally:
        pool.shutdown(cancel_futures=True)
    return counts


def _in_order(table: str, text: str, header: str) -> str:
    """A block's columns follow its first row, and kinds of rows list them in other orders."""
    reader, columns = csv.DictReader(io.StringIO(text)), next(csv.reader([header]))
    if set(reader.fieldnames or ()) != set(columns):
        raise ValueError(f"The columns of {table} differ between blocks.")
    return _csv([row[name] for name in columns] for row in reader)


def _parts(job: Job, block: Block) -> list[_Part]:
    gc.collect()
    parts = []
    before: Tables = {}
    for delivery, day in enumerate(job.days):
        business = invent(job.lines, job.seed, day, block)
        after = _tables(job, business)
        if block.index:
            for table, shared in _shared(job, day).items():
                after[table] = [row for row in after[table] if tuple(row.values()) not in shared]
        synced = datetime.combine(business.today, time(22)) + timedelta(seconds=block.index)
        for table in after | before:
            kept, deleted = _changes(job.erp, table, before.get(table, []), after.get(table, []))
            for rows, flag in ((kept, "false"), (deleted, "true")):
                if rows:
                    marks = {"_fivetran_deleted": flag, "_fivetran_synced": f"{synced:%FT%T}.000Z"}
                    header, body = _text(job, table, rows, marks if job.as_feed else {})
                    parts.append(_Part(delivery, table, header, body, len(rows)))
        before = after
    return parts


def _tables(job: Job, business: Business) -> Tables:
    tables: Tables = defaultdict(list)
    for table, row in load_dialect(job.erp, job.variant).rows(business):
        tables[table].append(row)
    return tables


@cache
def _shared(job: Job, day: int) -> dict[str, set[tuple[object, ...]]]:
    """The rows that every block would repeat, which only the first one writes."""
    first = invent(job.lines, job.seed, day, split(job.lines, job.block_lines)[0])
    empty = replace(first, **dict.fromkeys(Business.RECORDS, ()))  # type: ignore[arg-type]
    tables = _tables(job, empty)
    return {table: {tuple(row.values()) for row in rows} for table, rows in tables.items()}


def _changes(erp: str, table: str, old: list[Row], new: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows that are new or changed, and those that have gone."""
    if not old:
        return new, []
    key = itemgetter(*key_headers(erp, table, list(old[0])))
    left = dict(zip(map(key, old), old, strict=True))
    return [row for row in new if left.pop(key(row), None) != row], list(left.values())


def _text(job: Job, table: str, rows: list[Row], marks: dict[str, str]) -> tuple[str, str]:
    columns = list(rows[0])
    header = [*map(str.lower, columns), *marks] if job.as_feed else columns
    return _csv([header]), _csv(cells(table, columns, rows, tuple(marks.values())))


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
