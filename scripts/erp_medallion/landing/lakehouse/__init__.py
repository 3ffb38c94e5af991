"""Delta and Iceberg tables. Only a table's log says which of its files are live."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import duckdb

from erp_medallion.core.errors import ConfigError, DataError, is_interrupt
from erp_medallion.core.extras import extra
from erp_medallion.landing.lakehouse.version import Version
from erp_medallion.landing.parts import Delivery, Part
from erp_medallion.landing.readers import member_names
from erp_medallion.spec.registry import Table

MARK = "_SUCCESS"
_UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# Spark names the files of a plain export in the same way.
_WRITE = re.compile(rf"part-[0-9]{{5}}-{_UUID}[-.]c[0-9]{{3}}[.].*parquet")
_ICEBERG = re.compile(rf"[0-9]{{5}}-[0-9]+-{_UUID}(-[0-9]+)*(-deletes)?[.]parquet")
_ADVICE = {
    "No space left on device": "Set TMPDIR to a folder with room for a copy of the table.",
    "equality deletes": "Compact the table, so that it has no delete files, and copy it again.",
}


def format_of(folder: Path) -> str | None:
    # A table can carry both logs. Delta's is then the one that its writer commits to.
    if (folder / "_delta_log").is_dir():
        return "Delta"
    return "Iceberg" if any(folder.glob("metadata/*.metadata.json*")) else None


@dataclass
class VersionPart(Part):
    """One version of a table, which reads as a Parquet file."""

    version: Version | None = None

    @property
    def content_hash(self) -> str:
        assert self.version
        return hashlib.sha256(self.version.name.encode()).hexdigest()

    def has_changed(self) -> bool:
        return False

    @contextmanager
    def opened(self) -> Iterator[Path]:
        assert self.version
        with TemporaryDirectory(prefix="erp-medallion-") as folder:
            file = Path(folder, "version.parquet")
            with _reading(self), duckdb.connect() as connection:
                connection.from_arrow(self.version.rows()).write_parquet(str(file))
            yield file


def current_version(table: Table, folder: Part, order: str) -> Delivery:
    try:
        with _reading(folder):
            part = VersionPart(folder.path, folder.name, version=_current(folder))
    except (ConfigError, DataError) as error:
        missing = (f"{folder.name}/",)
        return Delivery(table, folder.name, (), order, problem=str(error), missing=missing)
    return Delivery(table, folder.name, (part,), order, is_version=True)


def _current(folder: Part) -> Version:
    if format_of(folder.path) == "Delta":
        with extra("delta", f"{folder.name} is a Delta table, which"):
            from erp_medallion.landing.lakehouse.delta import current
    else:
        with extra("iceberg", f"{folder.name} is an Iceberg table, which"):
            from erp_medallion.landing.lakehouse.iceberg import current
    return current(folder.path.resolve())


@contextmanager
def _reading(folder: Part) -> Iterator[None]:
    try:
        yield
    except ConfigError:
        raise
    except Exception as error:  # the libraries' errors have no common base
        if is_interrupt(error):
            raise
        cause = " ".join(str(error).split())[:400].rstrip(".")
        advice = next(
            (text for sign, text in _ADVICE.items() if sign in str(error)),
            "Copy the whole table again once nothing writes to it, or export it as Parquet.",
        )
        raise DataError(
            f"{folder.name}: this {format_of(folder.path)} table cannot be read ({cause}). {advice}"
        ) from None


def doubt_loose_files(deliveries: Sequence[Delivery]) -> Iterator[Delivery]:
    """Without its log, a table's replaced and deleted rows would count beside the live ones."""
    files: dict[str, list[Part]] = defaultdict(list)
    for delivery in deliveries:
        files[_home(delivery.name)] += delivery.parts
    kinds = {home: _loose_format(parts) for home, parts in files.items()}
    for delivery in deliveries:
        if kind := kinds[home := _home(delivery.name)]:
            doubt = (
                f"{home} seems to hold the files of {kind} table without the log that says which "
                "are live, so old and deleted rows would count. Copy the table's whole folder, "
                f"unpacked. If every file is live, put an empty file named {MARK} beside them."
            )
            delivery = replace(delivery, doubt=doubt)
        yield delivery


def _home(name: str) -> str:
    """The folder above a file and its partitions."""
    return re.sub("(/[^/]*=[^/]*)*/[^/]*$", "", name)


def _loose_format(parts: Sequence[Part]) -> str | None:
    """Even one write's files may be a table's: its last commit's, or all that a delete left."""
    names = [part.name.rpartition("/")[2] for part in parts]
    if any(map(_ICEBERG.fullmatch, names)):
        kind = "an Iceberg"
    elif any(map(_WRITE.fullmatch, names)):
        kind = "a Delta"
    else:
        return None
    return None if _is_marked_live(parts) else kind


def _is_marked_live(parts: Sequence[Part]) -> bool:
    """Spark ends a plain export with _SUCCESS: above its partitions, or in each one's own write."""
    marks: dict[Path, set[str]] = {}
    for part in parts:
        depth = part.name.removeprefix(_home(part.name)).count("/")
        if part.member:
            if part.path not in marks:
                marks[part.path] = set(member_names(part.path))
            folders = PurePosixPath(part.member).parents[:depth]
            is_marked = any(str(folder / MARK) in marks[part.path] for folder in folders)
        else:
            is_marked = any((folder / MARK).exists() for folder in part.path.parents[:depth])
        if not is_marked:
            return False
    return True
