"""What happened to a table between two of its states."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

Row = Mapping[str, str | None]
Operation = Literal["load", "insert", "update", "delete"]

EPOCH = datetime(2026, 1, 1)


@dataclass(frozen=True)
class Change:
    operation: Operation
    sequence: int
    row: Row  # for a delete, the row as it last was
    before: Row | None = None

    @property
    def time(self) -> datetime:
        return EPOCH + timedelta(milliseconds=self.sequence)


@dataclass(frozen=True)
class Extract:
    """One delivery of one table."""

    table: str
    columns: Sequence[str]
    key: Sequence[str]
    number: int
    changes: Sequence[Change]
    state: Sequence[Row]  # the whole table after these changes

    @property
    def time(self) -> datetime:
        return EPOCH + timedelta(days=self.number)

    def key_of(self, row: Row) -> dict[str, str | None]:
        return {name: row[name] for name in self.key}


def differences(
    old: Sequence[Row] | None, new: Sequence[Row], key: Sequence[str], sequence: Iterator[int]
) -> list[Change]:
    """With no `old` state, every row belongs to the initial load."""
    if old is None:
        return [Change("load", next(sequence), row) for row in new]
    before = {tuple(row[name] for name in key): row for row in old}
    changes = []
    for row in new:
        previous = before.pop(tuple(row[name] for name in key), None)
        if previous != row:
            changes.append(
                Change("update" if previous else "insert", next(sequence), row, previous)
            )
    return changes + [Change("delete", next(sequence), row) for row in before.values()]
