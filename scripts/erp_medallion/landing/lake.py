"""A partitioned lake, in which each folder's `_MANIFEST.json` lists its files and their rows."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from duckdb import DuckDBPyConnection

from erp_medallion.core.errors import DataError
from erp_medallion.landing.parts import Delivery, Manifest, Part
from erp_medallion.spec.registry import Table

MANIFEST = "_manifest.json"
FIX = "Copy or export the whole partition again."


def with_manifests(
    deliveries: Sequence[Delivery],
    files: Sequence[Part],
    table_of: Callable[[Part], Table | None],
    notes: list[str],
) -> Iterator[Delivery]:
    """Give each delivery its folder's manifest. A manifest that stands alone is a problem."""
    beside: dict[str, set[str]] = defaultdict(set)
    for part in (part for delivery in deliveries for part in delivery.parts):
        beside[_folder(part.name)].add(_base(part.name))
    manifests = {_folder(p.name): p for p in files if _base(p.name).lower() == MANIFEST}
    unchecked = []
    for delivery in deliveries:
        folder = _folder(delivery.name)
        if folder in manifests:
            yield replace(delivery, manifest=Manifest(manifests[folder], frozenset(beside[folder])))
        else:
            unchecked += [folder] if manifests and "=" in _base(folder) else []
            yield delivery
    if unchecked:
        more = f" (and {len(unchecked) - 1:,} more)" if len(unchecked) > 1 else ""
        notes.append(f"{unchecked[0]}{more} has no _MANIFEST.json, so its rows are not counted.")
    for folder, manifest in manifests.items():
        if folder not in beside and (table := table_of(manifest)):
            try:
                missing = tuple(f"{folder}/{name}" for name in _listed_rows(manifest))
                problem = _absent(manifest, missing[0]) if missing else None
            except DataError as error:
                missing, problem = (manifest.name,), str(error)
            if problem:
                yield Delivery(table, f"{folder}/part-*", (), "", problem=problem, missing=missing)


def check_rows(connection: DuckDBPyConnection, delivery: Delivery) -> None:
    """Compare `delivered` with the manifest. Its checksums are not of the files' bytes."""
    if delivery.manifest is None:
        return
    manifest = delivery.manifest.file
    listed = _listed_rows(manifest)
    for name in sorted(listed.keys() - delivery.manifest.beside):
        raise DataError(_absent(manifest, f"{_folder(manifest.name)}/{name}"))
    counts = "select _erp_part, count(*) from delivered group by 1"
    read = dict(connection.execute(counts).fetchall())
    for number, part in enumerate(delivery.parts):
        expected, found = listed.get(_base(part.name)), read.get(number, 0)
        if expected is None:
            raise DataError(
                f"{part.name} is not listed in {manifest.name}. If an earlier export left it "
                f"behind, remove it. Otherwise: {FIX.lower()}"
            )
        if found != expected:
            raise DataError(
                f"{part.name} has {found:,} row(s), but {manifest.name} lists {expected:,}. {FIX}"
            )


def _listed_rows(manifest: Part) -> dict[str, int]:
    try:
        with manifest.opened() as path:
            content = json.loads(path.read_bytes())
        listed = {_base(file["path"]): int(file["rows"]) for file in content["files"]}
        total = int(content["total_rows"])
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise DataError(f"{manifest.name} is damaged or cut off ({error!r}). {FIX}") from None
    if total != sum(listed.values()):
        raise DataError(
            f"{manifest.name}: total_rows is {total:,}, but its files add up to "
            f"{sum(listed.values()):,}. {FIX}"
        )
    return listed


def _absent(manifest: Part, name: str) -> str:
    return f"{name} is listed in {manifest.name}, but is not there. {FIX}"


def _folder(name: str) -> str:
    return name.rpartition("/")[0]


def _base(name: str) -> str:
    return name.replace("\\", "/").rpartition("/")[2]
