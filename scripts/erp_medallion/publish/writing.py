"""Writes gold to a new file, and puts it in the published one's place in one step."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from erp_medallion.errors import DataError
from erp_medallion.landing.sql import literal, quoted
from erp_medallion.publish import closing
from erp_medallion.publish.approval import Approval
from erp_medallion.publish.catalog import columns_of, views_of

PUBLISHED = Path("published/erp.duckdb")


def publish(
    directory: Path, connection: DuckDBPyConnection, approval: Approval, month: str | None = None
) -> None:
    """Replace the published file. With a month, also keep a copy under that name."""
    target = directory / PUBLISHED
    # A rename is atomic only within one file system, so the new file is made next to the old.
    scratch = target.parent / ".unfinished"
    shutil.rmtree(scratch, ignore_errors=True)
    new = scratch / target.name
    try:
        scratch.mkdir(parents=True)
        _write(connection, new, approval, with_totals=month is not None)
        if month:
            kept = closing.kept_copy(directory, month)
            _put(Path(shutil.copyfile(new, scratch / kept.name)), kept)
        _put(new, target)
    except (OSError, duckdb.Error) as error:
        raise DataError(
            f"{PUBLISHED} could not be replaced, and is as it was: {error}\n"
            "Put this right, and run `erp-medallion publish`."
        ) from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _put(new: Path, target: Path) -> None:
    # A reader who could write would lock the others out.
    new.chmod(new.stat().st_mode & 0o555)
    with new.open("rb") as file:
        os.fsync(file.fileno())
    # DuckDB would replay the old file's log into the new one.
    target.with_name(f"{target.name}.wal").unlink(missing_ok=True)
    new.replace(target)


def _write(source: DuckDBPyConnection, path: Path, approval: Approval, with_totals: bool) -> None:
    columns = columns_of(source)
    views = {name: view for name, view in views_of(source).items() if name in approval.descriptions}

    def copy(name: str) -> None:
        declared = ", ".join(
            f"{quoted(column)} {kind}{'' if is_nullable else ' not null'}"
            for column, kind, is_nullable in columns[name]
        )
        table = f"_erp_new.gold.{quoted(name)}"
        source.execute(f"create table {table} ({declared})")
        source.execute(f"insert into {table} from gold.{quoted(name)}")

    with _attached(source, path):
        source.execute("create schema _erp_new.gold; create schema _erp_new.audit")
        source.execute(
            f"create table _erp_new.audit.publication as select {literal(approval.run_id)} as "
            "run_id, timezone('UTC', now()) as published_at"
        )
        if with_totals:
            totals = closing.month_totals(source)
            source.execute(f"create table _erp_new.audit.month_totals as {totals}")
        for name in approval.descriptions:
            if name not in views or not views[name].reads_only_gold:
                copy(name)

    wanted = {name: view.sql for name, view in views.items() if view.reads_only_gold}
    left = _replay(path, wanted)
    if left:
        with _attached(source, path):
            for name in left:
                copy(name)

    with duckdb.connect(path) as new:
        new.begin()
        for name, description in approval.descriptions.items():
            kind = "view" if name in wanted and name not in left else "table"
            texts = {c.lower(): text for c, text in approval.column_descriptions[name].items()}
            comments = {f"{kind} gold.{quoted(name)}": description} | {
                f"column gold.{quoted(name)}.{quoted(column)}": texts.get(column.lower(), "")
                for column, _, _ in columns[name]
            }
            for subject, text in comments.items():
                if text.strip():
                    new.execute(f"comment on {subject} is {literal(text.strip())}")
        new.commit()
        # Closing would checkpoint too, but would keep quiet about a full disk.
        new.execute("checkpoint")


def _replay(path: Path, views: dict[str, str]) -> list[str]:
    """Make each view once those that it reads are there. Returns those that need the warehouse."""
    waiting = dict(views)
    with duckdb.connect(path, config={"enable_external_access": False}) as new:
        before = None
        while before != len(waiting):
            before = len(waiting)
            for name, sql in list(waiting.items()):
                with suppress(duckdb.ProgrammingError, duckdb.PermissionException):
                    new.execute(sql)
                    del waiting[name]
    return list(waiting)


@contextmanager
def _attached(connection: DuckDBPyConnection, path: Path) -> Iterator[None]:
    connection.execute(f"attach {literal(path)} as _erp_new (read_write)")
    try:
        yield
    finally:
        connection.execute("detach _erp_new")
