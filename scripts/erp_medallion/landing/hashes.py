"""The hashes of files that were read before, so that a run need not read every old file again.

A hash is trusted only while the file's size, inode and both its times stay. A program can put the
time of modification back, as `cp -p` does, but not the time of the last change.
"""

import json
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from erp_medallion.landing.parts import Part

# A file system's clock ticks, and a second write within one tick would leave no trace.
SETTLED_SECONDS = 60
SETTLED_ON_A_FINE_CLOCK = 0.1  # one that counts in less than hundredths of a second


class KnownHashes:
    """Only a cache: without its file, everything is read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.began = time.time()
        self.parts: list[Part] = []
        self.known: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError):
            self.known = dict(json.loads(self.path.read_bytes()))

    def recall(self, parts: Iterable[Part]) -> None:
        if os.name == "nt":  # there, the time of change is that of creation
            return
        self.parts = list(parts)
        for part in self.parts:
            with suppress(OSError):
                part.known_hash = self.known.get(repr((part.name, *part.identity)))

    def _has_settled(self, changed_at: int) -> bool:
        wait = SETTLED_ON_A_FINE_CLOCK if changed_at % 10**7 else SETTLED_SECONDS
        return changed_at / 1e9 < self.began - wait

    def save(self) -> None:
        known = {
            repr((part.name, *part.identity)): part.known_hash
            for part in self.parts
            if part.known_hash and self._has_settled(part.identity.changed_at)
        }
        if known != self.known:
            with suppress(OSError):
                self.path.write_text(json.dumps(known), encoding="utf-8")
