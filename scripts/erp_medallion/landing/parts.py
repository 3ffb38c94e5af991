"""A delivery, and the files that it is made of."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from erp_medallion.landing.readers import unpacked
from erp_medallion.spec.feeds import Feed, Marker
from erp_medallion.spec.registry import Table

EXTRACT = re.compile("extract-[0-9]{4}(-[0-9]{2}){2}T[0-9]{2}(-[0-9]{2}){2}-[0-9]{3}")


def natural(name: str) -> str:
    """A text that sorts `2` before `10`: each run of digits gets its length in front."""

    def counted(digits: re.Match[str]) -> str:
        number = digits[0].lstrip("0")
        return f"{len(number):02}{number}"

    return re.sub("[0-9]+", counted, name.lower())


def digest(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        hashed = hashlib.file_digest(file, lambda: hashlib.new(algorithm, usedforsecurity=False))
    return hashed.hexdigest()


@dataclass(frozen=True)
class Checksum:
    value: str
    manifest: str


class Identity(NamedTuple):
    size: int
    modified_at: int  # in nanoseconds
    changed_at: int
    inode: int


@dataclass
class Part:
    path: Path
    name: str  # relative to the workspace; a zip's member follows the zip's name
    member: str | None = None
    checksum: Checksum | None = None
    model: Path | None = None  # the model.json that names the columns of a file without a header
    columns: tuple[str, ...] | None = None  # or those columns, where the vendor fixes them
    known_hash: str | None = field(default=None, init=False, compare=False)

    @contextmanager
    def opened(self) -> Iterator[Path]:
        if self.member is None:
            yield self.path
        else:
            with unpacked(self.path, only=self.member) as members:
                yield members[0]

    @cached_property
    def identity(self) -> Identity:
        """The file when it was first looked at."""
        status = self.path.stat()
        return Identity(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)

    @property
    def content_hash(self) -> str:
        if self.known_hash is None:
            _ = self.identity
            with self.opened() as path:
                self.known_hash = digest(path)
        return self.known_hash

    def has_changed(self) -> bool:
        first, now = self.identity, self.path.stat()
        return (first.size, first.modified_at) != (now.st_size, now.st_mtime_ns)


@dataclass(frozen=True)
class Manifest:
    file: Part
    beside: frozenset[str]  # the names of the data files in its folder


@dataclass(frozen=True)
class Delivery:
    table: Table
    name: str  # the file, or `folder/part-*`
    parts: tuple[Part, ...]
    file_order: str
    is_key_list: bool = False
    problem: str | None = None  # why it cannot land, where that is known before it is read
    missing: tuple[str, ...] = ()  # the files whose absence is the problem
    manifest: Manifest | None = None
    doubt: str | None = None  # why it lands only if the user accepts it
    is_version: bool = False  # of a Delta or Iceberg table, so it is whole under any feed
    caution: str | None = None  # why it is held, unless it is its table's first
    is_load: bool = False  # by its name, a piece of the full load that the changes follow
    # What its writer's own records say, whatever the settings: it is the whole table, or the whole
    # of the values that it holds in `scope`, and `deletes` marks rows.
    is_whole: bool = False
    scope: tuple[str, ...] = ()
    deletes: Marker = field(default_factory=dict)

    @property
    def is_json(self) -> bool:
        """JSON may leave out a column that is empty in every row of a file."""
        return bool(re.search(r"(?i)[.](nd)?jsonl?\b", self.parts[0].name))

    @property
    def is_extracted(self) -> bool:
        """Whether `extract` wrote it."""
        path = self.parts[0].path
        return bool(EXTRACT.fullmatch(path.parent.name)) and path.suffix == ".parquet"

    @property
    def says_it_is_whole(self) -> bool:
        """By its writer's own records, whatever the feed."""
        return self.is_whole or self.is_version

    def is_whole_under(self, feed: Feed) -> bool:
        """Whether a row that it lacks has left the source."""
        return feed.is_whole or self.is_key_list or self.says_it_is_whole

    def under(self, feed: Feed) -> Feed:
        """The table's feed, as it applies to this delivery."""
        markers = {**feed.markers, "delete": self.deletes} if self.deletes else feed.markers
        return replace(feed, is_whole=feed.is_whole or self.is_whole, markers=markers)

    @property
    def content_hash(self) -> str:
        return joint_hash(self.parts)


def joint_hash(parts: Sequence[Part]) -> str:
    if len(parts) == 1:
        return parts[0].content_hash
    return hashlib.sha256("".join(part.content_hash for part in parts).encode()).hexdigest()
