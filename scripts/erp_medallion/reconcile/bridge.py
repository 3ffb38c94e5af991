"""A bridge: a start, the named causes of each difference, what nothing explains, and an end."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from erp_medallion.core.sql import literal
from erp_medallion.engines.engine import Engine

TO_BRONZE, TO_SILVER, TO_GOLD = STEPS = ("source to bronze", "bronze to silver", "silver to gold")
TIED, NOT_CHECKED, UNEXPLAINED = "tied", "not checked against the source", "unexplained"
WORST_LAST = (TIED, NOT_CHECKED, UNEXPLAINED)
ALL_TENANTS = "all"
SAMPLES = 5
COLUMNS = {
    **dict.fromkeys(["source_system", "table_name", "tenant", "step", "target"], "string"),
    "position": "integer",
    "line_kind": "string",
    "label": "string",
    "row_count": "bigint",
    "control_total": "decimal(38, 10)",
    "status": "string",
    "sample_keys": "string",
}


@dataclass(frozen=True)
class Line:
    kind: str  # start, cause, unexplained or end
    label: str
    row_count: int | None
    control_total: Decimal | None = None
    sample_keys: list[str] = field(default_factory=list)

    def amounts(self) -> str:
        sign = "+" if self.kind in ("cause", UNEXPLAINED) else ""
        total = self.control_total
        parts = [f"{self.row_count:{sign},} row(s)"] if self.row_count else []
        parts += [f"total {total.normalize():{sign},f}"] if total else []
        return ", ".join(parts)


@dataclass(frozen=True)
class Difference:
    """One unexplained line. Its size is signed: what the later layer has more."""

    system: str
    table: str
    tenant: str
    step: str
    target: str
    label: str
    row_count: int | None
    total: Decimal | None
    sample_keys: tuple[str, ...]
    message: str


@dataclass
class Bridge:
    source_system: str
    table_name: str
    tenant: str
    step: str
    target: str
    lines: list[Line] = field(default_factory=list)
    is_checked: bool = True

    @property
    def status(self) -> str:
        if any(line.kind == UNEXPLAINED for line in self.lines):
            return UNEXPLAINED
        return TIED if self.is_checked else NOT_CHECKED

    def title(self) -> str:
        tenant = "" if self.tenant in ("*", ALL_TENANTS) else f", tenant {self.tenant}"
        return f"{self.source_system}.{self.table_name}{tenant}, {self.step}, {self.target}"

    def differences(self) -> Iterator[Difference]:
        place = self.source_system, self.table_name, self.tenant, self.step, self.target
        for line in self.lines:
            if line.kind == UNEXPLAINED:
                amounts = f" ({line.amounts()})" if line.amounts() else ""
                keys = f" Keys: {', '.join(line.sample_keys)}" if line.sample_keys else ""
                message = " ".join(f"{self.title()}: {line.label}{amounts}.{keys}".split())
                size = line.row_count, line.control_total
                yield Difference(*place, line.label, *size, tuple(line.sample_keys), message)


def store(engine: Engine, bridges: Iterable[Bridge]) -> None:
    rows = []
    for bridge in bridges:
        place = [bridge.source_system, bridge.table_name, bridge.tenant, bridge.step, bridge.target]
        for position, line in enumerate(bridge.lines, 1):
            total = None if line.control_total is None else f"{line.control_total:f}"
            cells = [*place, position, line.kind, line.label, line.row_count, total, bridge.status]
            cells.append(", ".join(line.sample_keys) or None)
            rows.append(f"({', '.join(map(literal, cells))})")
    typed = ", ".join(f"cast({name} as {kind}) as {name}" for name, kind in COLUMNS.items())
    values = ", ".join(rows) or f"({', '.join(['null'] * len(COLUMNS))})"
    engine.replace(
        "reconciliation",
        f"select {typed} from (values {values}) as lines ({', '.join(COLUMNS)}) "
        "where step is not null",
    )
