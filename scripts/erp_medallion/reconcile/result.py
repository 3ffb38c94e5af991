"""What a reconciliation has found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from erp_medallion.reconcile.bridge import STEPS, WORST_LAST, Bridge, Difference


@dataclass(frozen=True)
class Compared:
    """All that follows from the warehouse's rows, whatever the clock says."""

    bridges: list[Bridge]
    excluded_rows: dict[str, int]  # by system
    source_rows: int


@dataclass(frozen=True)
class Reconciliation:
    bridges: Sequence[Bridge]
    stale: list[str]
    notes: Sequence[str]
    source_rows: int  # that bronze holds, over all systems

    @property
    def differences(self) -> list[Difference]:
        return [each for bridge in self.bridges for each in bridge.differences()]

    @property
    def unexplained(self) -> list[str]:
        return [each.message for each in self.differences]

    def summary(self) -> str:
        """For each step, the tables by their worst status."""
        lines = ["Reconciliation:"]
        for step in STEPS:
            own = [bridge for bridge in self.bridges if bridge.step == step]
            own.sort(key=lambda bridge: WORST_LAST.index(bridge.status))
            worst = Counter({(b.source_system, b.table_name): b.status for b in own}.values())
            counts = [f"{worst[each]} table(s) {each}" for each in WORST_LAST if worst[each]]
            lines.append(f"  {step}: {', '.join(counts) or 'not compared'}")
        return "\n".join([*lines, *(f"  {note}" for note in self.notes)])
