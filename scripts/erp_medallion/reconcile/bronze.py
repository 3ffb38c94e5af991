"""Bronze as every step sees it: one row per source row, with its tenant and control value."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from erp_medallion.cluster import Connection
from erp_medallion.landing.sql import among
from erp_medallion.reconcile.engine import keep

ROWS = "_erp_control_rows"


@dataclass(frozen=True)
class Held:
    """One tenant's rows of one table, of one kind: live, archived or rejected."""

    tenant: str
    kind: str
    row_count: int
    total: Decimal
    sample_key: str


def plain_tenant(column: str) -> str:
    """SQL for one spelling of a tenant: 001, 1 and 1.0 are the same."""
    digits = f"regexp_extract({column}, '^0*([0-9]+)([.]0+)?$', 1)"
    return f"coalesce(nullif({digits}, ''), nullif(upper({column}), ''), '*')"


class Bronze:
    def __init__(self, connection: Connection, view: str, systems: list[str]) -> None:
        keep(
            connection,
            ROWS,
            f"""
            select * from {view} as control_rows where {among("source_system", systems)}
            """,
        )
        self.tables: dict[tuple[str, str], list[Held]] = defaultdict(list)
        self._spellings: dict[tuple[str, str], str] = {}
        for system, table, tenant, spelling, *held in connection.execute(
            f"""
            select
                source_system, source_table, {plain_tenant("tenant")}, min(tenant),
                case when is_rejected then 'rejected' when is_archived then 'archived' else 'live'
                end as kind,
                sum(row_count), coalesce(sum(total), 0), min(record_key)
            from (
                select
                    source_system, source_table, tenant, is_rejected, is_archived,
                    count(*) as row_count, sum(control_value) as total,
                    min(source_record_key) as record_key
                from {ROWS}
                group by 1, 2, 3, 4, 5
            ) as by_spelling
            group by 1, 2, 3, 5
            order by 1, 2, 3, 5
            """
        ).fetchall():
            self.tables[system, table].append(Held(tenant, *held))
            if (spelling or "").isdigit():
                known = self.shown(system, tenant)
                self._spellings[system, tenant] = max(known, spelling, key=len)

    def row_count(self, place: tuple[str, str]) -> int:
        """Of a system's table. A rejected row is not in it."""
        return sum(each.row_count for each in self.tables.get(place, []) if each.kind != "rejected")

    def shown(self, system: str, tenant: str) -> str:
        """A tenant with the leading zeros that its system writes."""
        return self._spellings.get((system, tenant), tenant)
