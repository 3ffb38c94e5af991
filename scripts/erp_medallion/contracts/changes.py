"""How a project differs from the lock, and which version each difference needs."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum

from erp_medallion.contracts.lock import FIRST, Column, Contract, Lock, Version
from erp_medallion.errors import ConfigError, DataError


class Level(IntEnum):
    MINOR = 1
    MAJOR = 2
    BREAKING = 3  # a table changed under its readers, which no version allows


@dataclass(frozen=True)
class Change:
    level: Level
    place: str
    what: str

    def __str__(self) -> str:
        return f"{self.level.name.lower():<8}  {self.place}: {self.what}"


def compare(old: Contract, new: Contract) -> list[Change]:
    changes = [*_tables(old, new), *_macros(old, new)]
    return sorted(changes, key=lambda change: (-change.level, change.place))


def needed_version(version: Version, changes: list[Change]) -> Version:
    if any(change.level > Level.MINOR for change in changes):
        return Version(version.major + 1, 0)
    return Version(version.major, version.minor + bool(changes))


def next_version(lock: Lock, changes: list[Change], asked: Version | None) -> Version:
    """The version at which these changes may be locked."""
    if not lock.is_released:
        if asked not in (None, FIRST):
            raise ConfigError(f"Until the first release the lock is written at {FIRST}.")
        return FIRST
    version = asked or lock.version
    if _breaks(changes) or version < needed_version(lock.version, changes):
        raise DataError(f"The lock was not written at {version}. {advice(lock, changes)}")
    return version


def advice(lock: Lock, changes: list[Change]) -> str:
    """What the author of these changes does next."""
    if not lock.is_released:
        return f"Nothing is released yet, so `make contracts` writes the lock again at {FIRST}."
    needed = needed_version(lock.version, changes)
    command = f"`make contracts VERSION={needed}`"
    if _breaks(changes):
        return (
            "Keep each table that has a breaking change as it was, and ship its new shape beside "
            f"it as a dbt model version (docs/contracts.md). Then run {command}."
        )
    return f"This needs version {needed}: run {command}."


def _breaks(changes: list[Change]) -> bool:
    return any(change.level is Level.BREAKING for change in changes)


def _model(table: str) -> str:
    """dbt names the table of a model's second version `<model>_v2`."""
    return re.sub("_v[0-9]+$", "", table)


def _tables(old: Contract, new: Contract) -> Iterator[Change]:
    added = new.tables.keys() - old.tables.keys()
    for table in added:
        if _model(table) in map(_model, old.tables):
            yield Change(Level.MAJOR, table, "new version of a table")
        else:
            yield Change(Level.MINOR, table, "new table")
    for table, columns in old.tables.items():
        if table in new.tables:
            yield from _columns(table, columns, new.tables[table])
        elif _model(table) in map(_model, added):
            yield Change(Level.BREAKING, table, "must keep its name beside the new version")
        else:
            yield Change(Level.MAJOR, table, "table removed or renamed")


def _columns(table: str, old: Mapping[str, Column], new: Mapping[str, Column]) -> Iterator[Change]:
    for name in old.keys() | new.keys():
        place = f"{table}.{name}"
        if name not in new:
            yield Change(Level.BREAKING, place, "column removed or renamed")
        elif name not in old:
            level = Level.MINOR if new[name].is_nullable else Level.BREAKING
            yield Change(level, place, f"new column, {new[name]}")
        elif old[name] != new[name]:
            is_stricter = old[name].type == new[name].type and old[name].is_nullable
            level = Level.MINOR if is_stricter else Level.BREAKING
            yield Change(level, place, f"was {old[name]}, is {new[name]}")


def _macros(old: Contract, new: Contract) -> Iterator[Change]:
    for name in old.macros.keys() | new.macros.keys():
        place, was, now = f"macro {name}", old.macros.get(name), new.macros.get(name)
        if now is None:
            yield Change(Level.MAJOR, place, "removed or renamed")
        elif was is None:
            yield Change(Level.MINOR, place, "new macro")
        elif was != now:
            level = Level.MINOR if _takes_old_calls(was, now) else Level.MAJOR
            yield Change(level, place, f"took ({', '.join(was)}), takes ({', '.join(now)})")


def _takes_old_calls(was: tuple[str, ...], now: tuple[str, ...]) -> bool:
    """Callers pass arguments by position and by name, and rely on the defaults."""
    kept = all(old in (new, new.partition("=")[0]) for old, new in zip(was, now, strict=False))
    return kept and len(now) >= len(was) and all("=" in new for new in now[len(was) :])
