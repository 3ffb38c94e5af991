"""What a system's landing folder holds: deliveries, by table and in order."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path

from erp_medallion.config import Config, System
from erp_medallion.landing.lake import with_manifests
from erp_medallion.landing.layouts import LAYOUTS, Layout
from erp_medallion.landing.parts import Delivery, Part, natural
from erp_medallion.landing.readers import member_names, table_stem
from erp_medallion.registry import Table, bronze_name, erp_names, load_erp, nearest

PART = re.compile(r"part(-|_?[0-9])", re.IGNORECASE)
# What a database tool or a file manager adds to a table's name: a schema, a date, "(1)", "Copy".
ADDITIONS = re.compile(r"^\w+[.](?=[a-z])|([-_ .]+(\(?[0-9]+\)?|copy))+$", re.IGNORECASE)
CLUTTER = ("_temporary", "__MACOSX", "Thumbs.db", "desktop.ini")


@dataclass
class Folder:
    deliveries: list[Delivery] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # about files that do not land
    unknown: dict[str, Part] = field(default_factory=dict)  # a file of each undeclared table


class TableNames:
    """Which table a file or folder name stands for."""

    def __init__(self, system: System) -> None:
        self.tables = {
            bronze_name(name).lstrip("_"): table
            for table in system.erp.tables.values()
            for name in (*table.listed("aliases"), table.name)
        }
        self.feeds = {name: system.feed(name) for name in system.erp.tables}
        self.vendors_snapshots = system.feed().snapshots
        self.patterns = sorted({p for feed in self.feeds.values() for p in feed.file_names})

    def match(self, names: Sequence[str]) -> tuple[Table, str] | None:
        """The table for a file's folders and stem, and the rest of its name, which orders it."""
        for depth, name in enumerate(names):
            if found := self._match(name):
                table, order = found
                above = names[:depth]
                # Only a zip or a vendor's layout lies above a table: `old/ekpo.csv` is neither.
                is_vendors = self.feeds[table.name].signals or table.name in self.vendors_snapshots
                if is_vendors or not above or above[0].lower().endswith(".zip"):
                    return table, natural(order or "/".join([*above, *names[depth + 1 :]]))
        return None

    def of_folder(self, part: Part) -> Table | None:
        found = self.match(_names(part)[0])
        return found[0] if found else None

    def dated(self, stem: str) -> tuple[Table, str] | None:
        """The same for a vendor's file name that holds its own time, wherever it lies."""
        found = self._match(stem)
        return (found[0], natural(found[1])) if found and found[1] else None

    def _match(self, name: str) -> tuple[Table, str] | None:
        if table := self._table(name):
            return table, ""
        for pattern in self.patterns:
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
    parts = [Part(path, shown(path.relative_to(directory))) for path in _files(root)]
    folder = Folder()
    for layout in sorted({feed.layout for feed in names.feeds.values() if feed.layout}):
        parts = LAYOUTS[layout](Layout(names.dated, folder.deliveries, folder.notes), parts)

    grouped: dict[tuple[str, str, str], list[Part]] = defaultdict(list)
    strays: dict[str, list[str]] = defaultdict(list)
    parts = [each for file in parts for each in _unbundled(file, names)]
    for part in parts:
        folders, stem = _names(part)
        is_part = bool(folders and PART.match(Path(part.name).name))
        found = names.dated(stem or "") or names.match(
            folders if is_part else [*folders, stem or ""]
        )
        # Writers mark their own files, such as _SUCCESS, but connectors name a table _scwm_aqua.
        if Path(part.name).name.startswith("_") and not names.match([stem or ""]):
            continue
        if stem is None:
            strays["is no known kind of data file. Save a table as csv or xlsx."].append(part.name)
        elif found is None and (reason := _misplaced(system, names, folders, stem)):
            strays[reason].append(part.name)
        elif found is None:
            strays[_no_table(system, [*folders, stem])].append(part.name)
            folder.unknown.setdefault(bronze_name([*folders, stem][0]).lstrip("_"), part)
        else:
            name = f"{part.name.rpartition('/')[0]}/part-*" if is_part else part.name
            grouped[found[0].name, found[1], name].append(part)
    for (table, order, name), members in grouped.items():
        members.sort(key=lambda part: natural(part.name))
        folder.deliveries.append(Delivery(system.erp.tables[table], name, tuple(members), order))
    if system.erp.meta.get("layout") == "lake":
        folder.deliveries = list(
            with_manifests(folder.deliveries, parts, names.of_folder, folder.notes)
        )
    folder.deliveries = [each for each in folder.deliveries if system.is_enabled(each.table.name)]
    folder.deliveries.sort(key=lambda d: (d.table.name, d.file_order, d.is_key_list, d.name))
    for first, second in pairwise(folder.deliveries):
        is_tie = (first.table.name, first.file_order) == (second.table.name, second.file_order)
        if is_tie and not names.feeds[first.table.name].order:
            folder.notes.append(
                f"{first.name} and {second.name} have the same place in the order of "
                f"{first.table.name}, so the one that lands last counts as newer. Keep only one."
            )
    for reason, files in strays.items():
        folder.notes.append(_not_landed(files, reason))
    return folder


def unknown_folders(config: Config) -> list[str]:
    """Notes on what lies in landing/ and belongs to no system that lands files."""
    root = config.directory / "landing"
    landed = list(config.landed)
    fix = f"Files go in {' or '.join(f'landing/{name}/' for name in landed)}."
    notes, loose = [], []
    for path in sorted(root.iterdir()) if root.is_dir() else []:
        name = shown(path.relative_to(config.directory))
        if path.name in landed or path.name.startswith("."):
            continue
        if path.name in config.systems and _files(path):
            notes.append(f"Not landed: {name}, since that system sets `schema`.")
        elif _files(path):
            notes.append(f"Not landed: {name} is not the folder of a configured system. {fix}")
        elif path.is_file() and table_stem(path):
            loose.append(name)
    if loose:
        notes.append(_not_landed(loose, f"is in no system's folder. {fix}"))
    return notes


def _not_landed(files: Sequence[str], reason: str) -> str:
    more = f" (and {len(files) - 3:,} more)" if len(files) > 3 else ""
    each = ". Each" if len(files) > 1 else ""
    return f"Not landed: {', '.join(files[:3])}{more}{each} {reason}"


def shown(path: Path) -> str:
    """A path as text that can be stored and printed, whatever bytes its name holds."""
    return path.as_posix().encode(errors="backslashreplace").decode()


def _names(part: Part) -> tuple[list[str], str | None]:
    """The folders below the system's, and the file's name without its extensions."""
    return part.name.split("/")[2:-1], table_stem(Path(part.name))


def _misplaced(system: System, names: TableNames, folders: Sequence[str], stem: str) -> str | None:
    """Why a file of a known table does not land. It is no new table, to be declared."""
    home = f"landing/{system.name}/"
    if folders and names.match([stem]):
        return f"is in a folder that names no table. Move it up to {home}."
    if not folders and names.match([ADDITIONS.sub("", stem)]):
        return (
            "has more in its name than the table's. Rename it, or put it in a folder that is "
            f"named after the table: {home}<table>/. If it is a second copy, remove it."
        )
    for erp in erp_names() if system.erp.name in erp_names() else []:
        if erp != system.erp.name and bronze_name(stem) in load_erp(erp).tables:
            return (
                f"matches no table of {system.erp.name}, but one of {erp}. If it comes from "
                f"there, give it a system with `erp: {erp}` in dbt_project.yml."
            )
    return None


def _no_table(system: System, names: Sequence[str]) -> str:
    close = [n for n in names if get_close_matches(n.lower(), system.erp.tables, cutoff=0.7)]
    hint = nearest((close or names[-1:])[0], system.erp.tables, cutoff=0.65)
    return (
        f"matches no table of {system.erp.name}.{hint} Files go in "
        f"landing/{system.name}/<table>.csv, or under landing/{system.name}/<table>/."
    )


def _unbundled(part: Part, names: TableNames) -> Iterator[Part]:
    """A zip that is named after no table, or lies in a table's folder, is read as a folder."""
    folders, stem = _names(part)
    members = member_names(part.path) if part.path.suffix.lower() == ".zip" else []
    members = [member for member in members if table_stem(Path(member))]
    if not members or (len(members) == 1 and names.match([*folders, stem or ""])):
        yield part
    elif not folders and names.match([stem or ""]):
        yield part  # `ekpo.zip` with several files: the reader says what to do
    else:
        yield from (Part(part.path, f"{part.name}/{member}", member) for member in members)


def _files(folder: Path, above: tuple[Path, ...] = ()) -> list[Path]:
    """Every visible file, through links too, but not round a loop of them."""
    if not folder.is_dir() or folder.resolve() in above:
        return []
    files = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$")) or path.name in CLUTTER:
            continue
        files += [path] if path.is_file() else _files(path, (*above, folder.resolve()))
    return files
