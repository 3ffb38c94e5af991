"""What a system's landing folder holds: deliveries, by table and in order."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from erp_medallion.config import System
from erp_medallion.landing.readers import table_stem
from erp_medallion.registry import Table, bronze_name, nearest

PART = re.compile(r"part(-|_?[0-9])", re.IGNORECASE)


def natural(name: str) -> str:
    """A text that sorts `2` before `10`: each run of digits gets its length in front."""

    def counted(digits: re.Match[str]) -> str:
        number = digits[0].lstrip("0")
        return f"{len(number):02}{number}"

    return re.sub("[0-9]+", counted, name.lower())


@dataclass(frozen=True)
class Part:
    path: Path
    name: str  # relative to the workspace, as the ledger and lineage spell it

    @cached_property
    def content_hash(self) -> str:
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class Delivery:
    table: Table
    name: str  # the file, or `folder/part-*`
    parts: tuple[Part, ...]
    file_order: str

    @property
    def content_hash(self) -> str:
        if len(self.parts) == 1:
            return self.parts[0].content_hash
        hashes = "".join(part.content_hash for part in self.parts)
        return hashlib.sha256(hashes.encode()).hexdigest()


@dataclass
class Folder:
    deliveries: list[Delivery] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # about files that do not land


class TableNames:
    """Which table a file or folder name stands for."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.tables = {
            bronze_name(name).lstrip("_"): table
            for table in system.erp.tables.values()
            for name in (*table.listed("aliases"), table.name)
        }
        self.feeds = {name: system.feed(name) for name in system.erp.tables}
        self.patterns = {p for feed in self.feeds.values() for p in feed.file_names}

    def match(self, names: Sequence[str]) -> tuple[Table, str] | None:
        """The table for a file's folders and stem, and the rest of its name, which orders it."""
        for depth, name in enumerate(names):
            if found := self._match(name):
                table, order = found
                # Only a vendor's layout puts folders above the table's: `old/ekpo.csv` is not one.
                if depth == 0 or self.feeds[table.name].signals:
                    rest = [*names[:depth], order, *names[depth + 1 :]]
                    return table, natural("/".join(filter(None, rest)))
        return None

    def _match(self, name: str) -> tuple[Table, str] | None:
        if table := self._table(name):
            return table, ""
        for pattern in sorted(self.patterns):
            found = re.fullmatch(pattern, name, re.IGNORECASE)
            table = self._table(found["table"]) if found else None
            if found and table and pattern in self.feeds[table.name].file_names:
                return table, found.groupdict().get("order") or ""
        return None

    def _table(self, name: str) -> Table | None:
        return self.tables.get(bronze_name(name).lstrip("_"))


def scan(directory: Path, system: System) -> Folder:
    root = directory / "landing" / system.name
    names = TableNames(system)
    folder = Folder()
    grouped: dict[tuple[str, str, str], list[Part]] = defaultdict(list)
    for path in _files(root):
        part = Part(path, shown(path.relative_to(directory)))
        *folders, _ = shown(path.relative_to(root)).split("/")
        stem = table_stem(Path(part.name))
        is_part = bool(folders and PART.match(path.name))
        found = names.match(folders if is_part else [*folders, stem or path.stem])
        if stem is None:
            if not path.name.startswith("_"):  # such as _SUCCESS
                folder.notes.append(f"{part.name} is not landed: it is no known kind of data file.")
        elif found is None:
            hint = nearest(folders[0] if folders else stem, system.erp.tables)
            folder.notes.append(f"{part.name} matches no table of {system.erp.name}.{hint}")
        else:
            name = f"{part.name.rpartition('/')[0]}/part-*" if is_part else part.name
            grouped[found[0].name, found[1], name].append(part)
    for (table, order, name), parts in sorted(grouped.items()):
        parts.sort(key=lambda part: natural(part.name))
        folder.deliveries.append(Delivery(system.erp.tables[table], name, tuple(parts), order))
    return folder


def shown(path: Path) -> str:
    """A path as text that can be stored and printed, whatever bytes its name holds."""
    return path.as_posix().encode(errors="backslashreplace").decode()


def _files(folder: Path, above: tuple[Path, ...] = ()) -> list[Path]:
    """Every visible file, through links too, but not round a loop of them."""
    if not folder.is_dir() or folder.resolve() in above:
        return []
    files = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$")) or path.name in ("_temporary", "__MACOSX"):
            continue
        files += [path] if path.is_file() else _files(path, (*above, folder.resolve()))
    return files
