"""A bar on the terminal, from the first delivery that is read."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import rich.progress

STEPS = 3  # reading, checking, writing


class Progress:
    def __init__(self, say: Callable[[str], None], total: int) -> None:
        self.plainly, self.total = say, total
        self.bar: rich.progress.Progress | None = None
        self.name, self.size, self.done, self.steps = "", 0, 0, 0

    def begin(self, name: str, size: int) -> None:
        self.done += self.size
        self.name, self.size, self.steps = name, size, 0

    def step(self, verb: str) -> None:
        if not sys.stdout.isatty():
            return
        self.bar = self.bar or self._started()
        self.steps += 1
        self.bar.update(
            self.bar.task_ids[0],
            description=f"{verb.capitalize()} {self.name}",
            completed=self.done + self.size * self.steps / (STEPS + 1),
        )

    def say(self, text: str) -> None:
        (self.bar.console.out if self.bar else self.plainly)(text)

    def close(self) -> None:
        if self.bar:
            self.bar.stop()

    def _started(self) -> "rich.progress.Progress":
        # Importing it takes as long as a landing with nothing new.
        from erp_medallion.core.progress import progress

        bar = progress()
        bar.add_task("Landing", total=self.total)
        bar.start()
        return bar
