"""A bridge: a start, the named causes of each difference, what nothing explains, and an end."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from duckdb import DuckDBPyConnection

from erp_medallion.landing.sql import literal

TO_BRONZE, TO_SILVER, TO_GOLD = STEPS = ("source to bronze", "bronze to silver", "silver to gold")
TIED, UNEXPLAINED, NOT_CHECKED = "tied", "unexplained", "not checked against the source"
ALL_TENANTS = "all"
SAMPLES = 5


@dataclass(frozen=True)
class Line:
    kind: str  # start, cause, unexplained or end
    label: str
    row_count: int | None
    control_total: Decimal | None = None
    sample_keys: Sequence[str] = ()

    def amounts(self) -> str:
        sign = "+" if self.kind in ("cause", UNEXPLAINED) else ""
        total = self.control_total
        parts = [f"{self.row_count:{sign},} row(s)"] if self.row_count else []
        parts += [f"total {total.normalize():{sign},f}"] if total else []
        return ", ".join(parts)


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

    def messages(self) -> list[str]:
        found = []
        for line in self.lines:
            if line.kind == UNEXPLAINED:
                amounts = f" ({line.amounts()})" if line.amounts() else ""
                keys = f" Keys: {', '.join(line.sample_keys)}" if line.sample_keys else ""
                found.append(" ".join(f"{self.title()}: {line.label}{amounts}.{keys}".split()))
        return found


def store(connection: DuckDBPyConnection, bridges: Iterable[Bridge]) -> None:
    rows = []
    for bridge in bridges:
        place = [bridge.source_system, bridge.table_name, bridge.tenant, bridge.step, bridge.target]
        for position, line in enumerate(bridge.lines, 1):
            total = None if line.control_total is None else f"{line.control_total:f}"
            values = [*place, position, line.kind, line.label, line.row_count, total, bridge.status]
            values.append(", ".join(line.sample_keys) or None)
            rows.append(f"({', '.join(map(literal, values))})")
    insert = f"insert into audit.reconciliation values {', '.join(rows)};" if rows else ""
    connection.execute(
        f"""
        begin;
        create or replace table audit.reconciliation (
            source_system string, table_name string, tenant string, step string, target string,
            position integer, line_kind string, label string, row_count bigint,
            control_total decimal(38, 10), status string, sample_keys string
        );
        {insert}
        commit;
        """
    )
