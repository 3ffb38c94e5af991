"""Results that one run keeps for the next. Any of these files may be deleted at any time."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter

# By schema and name, a token that changes whenever the rows of a table or view may have. All
# change with the settings or the code. Of one that has no token, nothing is known.
Versions = Mapping[tuple[str, str], str]
NO_VERSIONS: Versions = {}

MODELS = ("silver", "intermediate", "gold")

T = TypeVar("T")


@dataclass(frozen=True)
class _File(Generic[T]):
    tokens: list[str]
    content: T


def recall(path: Path, kind: type[T], versions: Versions) -> T | None:
    """What was kept, if some model still has the token that it had then, and so the settings and
    the code are the same."""
    with suppress(OSError, ValueError):
        stored = TypeAdapter(_File[kind]).validate_json(path.read_bytes())  # type: ignore[valid-type]
        if not _tokens(versions).isdisjoint(stored.tokens):
            return stored.content
    return None


def remember(path: Path, content: object, versions: Versions) -> None:
    """A file that cannot be written costs the next run only time."""
    with suppress(OSError):
        path.unlink(missing_ok=True)
        if tokens := sorted(_tokens(versions)):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(TypeAdapter(object).dump_json(_File(tokens, content)))


def _tokens(versions: Versions) -> set[str]:
    return {f"{'.'.join(place)} {token}" for place, token in versions.items() if place[0] in MODELS}
