"""Two layers of one source table, compared row by row, so that faults cannot cancel out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

import duckdb

from erp_medallion.errors import ConfigError
from erp_medallion.landing.sql import among, literal
from erp_medallion.reconcile.bridge import SAMPLES, UNEXPLAINED, Bridge, Line
from erp_medallion.reconcile.bronze import ROWS, Bronze
from erp_medallion.reconcile.decisions import Decisions

LOST = "rows that are gone, and no `-- leaves out:` names why"
REPEATED = "rows that appear more than once"
FROM_NOWHERE = "rows that the layer before does not have"
CHANGED = "rows whose control value has changed"
FAULTS = (LOST, REPEATED, FROM_NOWHERE, CHANGED)


@dataclass(frozen=True)
class Side:
    """`alias` is how a restatement refers to this side's row."""

    alias: str
    relation: str
    label: str
    value: str | None


@dataclass(frozen=True)
class Comparison:
    systems: Sequence[str]
    table: str
    step: str
    target: str
    start: Side
    end: Side
    decisions: Sequence[Decisions] = ()
    # Each named way in which a value may differ, with the SQL condition that shows it.
    restatements: Mapping[str, str] = field(default_factory=dict)


class Comparer:
    def __init__(self, connection: duckdb.DuckDBPyConnection, bronze: Bronze) -> None:
        self.connection, self.bronze = connection, bronze
        self._evidence: dict[Decisions, str] = {}

    def bridges(self, comparison: Comparison) -> Iterator[Bridge]:
        try:
            judged = self._judged(comparison)
            groups = self.connection.execute(
                f"""
                select
                    source_system, tenant, verdict, sum(start_rows), sum(end_rows),
                    coalesce(sum(start_value), 0), coalesce(sum(end_value), 0), min(record_key)
                from ({judged}) as judged
                group by 1, 2, 3
                order by 1, 2, 3
                """
            ).fetchall()
        except (duckdb.BinderException, duckdb.ParserException) as error:
            raise ConfigError(
                f"Cannot compare {comparison.table} with {comparison.target}: "
                f"{str(error).splitlines()[0]} Check the `ties` and `-- leaves out:` on its way."
            ) from None
        samples = self._samples(judged) if any(row[2] in FAULTS for row in groups) else {}
        order = [label for each in comparison.decisions for label in each.labels]
        order += [*comparison.restatements, *FAULTS]
        has_total = comparison.start.value and comparison.end.value

        def total(value: Decimal) -> Decimal | None:
            # The total of a column of whole numbers comes back as an int.
            return Decimal(str(value)) if has_total else None

        tenants = defaultdict(list)
        for system, tenant, *group in groups:
            tenants[system, tenant].append(group)
        for (system, tenant), found in tenants.items():
            rows_before, rows_after, before, after = (sum(g[n] for g in found) for n in range(1, 5))
            lines = [Line("start", comparison.start.label, rows_before, total(before))]
            differing = sorted((g for g in found if g[0]), key=lambda g: order.index(g[0]))
            for verdict, rows_in, rows_out, value_in, value_out, key in differing:
                kind = UNEXPLAINED if verdict in FAULTS else "cause"
                keys = samples.get((system, tenant, verdict), [key])
                lines.append(
                    Line(kind, verdict, rows_out - rows_in, total(value_out - value_in), keys)
                )
            lines.append(Line("end", comparison.end.label, rows_after, total(after)))
            shown = self.bronze.shown(system, tenant)
            yield Bridge(system, comparison.table, shown, comparison.step, comparison.target, lines)

    def _judged(self, comparison: Comparison) -> str:
        """SQL for one row per source row and copy, with its verdict, which is '' if it ties."""
        start, end = comparison.start, comparison.end
        a, b = start.alias, end.alias
        own = f"source_table = {literal(comparison.table)}"
        own += f" and {among('source_system', comparison.systems)}"
        before, after = (start.value, end.value) if start.value and end.value else ("0", "0")
        system = f"coalesce({a}.source_system, {b}.source_system)"
        key = f"coalesce({a}.source_record_key, {b}.source_record_key)"

        def numbered(side: Side) -> str:
            return f"""(
                select *, row_number() over (
                    partition by source_system, source_record_key order by source_record_key
                ) as _erp_copy
                from {side.relation} as layer where {own}
            ) as {side.alias}"""

        left_out = [
            f"select source_system, source_record_key, label from {self._rows(each)} where {own}"
            for each in comparison.decisions
        ] or ["select '' as source_system, '' as source_record_key, '' as label where false"]
        restated = " ".join(
            f"when {condition} then {literal(label)}"
            for label, condition in comparison.restatements.items()
        )
        return f"""
            select
                {system} as source_system,
                coalesce(tenants.tenant, '*') as tenant,
                {key} as record_key,
                case when {a}._erp_copy is null then 0 else 1 end as start_rows,
                case when {b}._erp_copy is null then 0 else 1 end as end_rows,
                case when {a}._erp_copy is not null then {before} end as start_value,
                case when {b}._erp_copy is not null then {after} end as end_value,
                case
                    when {b}._erp_copy is null then coalesce(left_out.label, {literal(LOST)})
                    when {b}._erp_copy > 1 then {literal(REPEATED)}
                    when {a}._erp_copy is null then {literal(FROM_NOWHERE)}
                    when coalesce({before}, 0) = coalesce({after}, 0) then ''
                    {restated}
                    else {literal(CHANGED)}
                end as verdict
            from {numbered(start)}
            full join {numbered(end)}
                on {a}.source_system = {b}.source_system
                and {a}.source_record_key = {b}.source_record_key
                and {a}._erp_copy = {b}._erp_copy
            left join (
                select source_system, source_record_key, min(label) as label
                from ({" union all ".join(left_out)}) as evidence
                group by 1, 2
            ) as left_out
                on {a}.source_system = left_out.source_system
                and {a}.source_record_key = left_out.source_record_key
            left join (
                select source_system, source_record_key, min(plain_tenant) as tenant
                from {ROWS} where {own}
                group by 1, 2
            ) as tenants on {system} = tenants.source_system and {key} = tenants.source_record_key
        """

    def _rows(self, decisions: Decisions) -> str:
        """One select serves several facts, so the rows that it leaves out are found once."""
        if decisions not in self._evidence:
            name = f"_erp_left_out_{len(self._evidence)}"
            self.connection.execute(f"create temp table {name} as {decisions.sql}")
            self._evidence[decisions] = name
        return self._evidence[decisions]

    def _samples(self, judged: str) -> dict[tuple[str, ...], list[str]]:
        samples = defaultdict(list)
        for *place, key in self.connection.execute(
            f"""
            select distinct source_system, tenant, verdict, coalesce(record_key, '') from (
                select *, dense_rank() over (
                    partition by source_system, tenant, verdict order by record_key
                ) as place
                from ({judged}) as judged
                where {among("verdict", FAULTS)}
            ) as ranked
            where place <= {SAMPLES}
            order by 4
            """
        ).fetchall():
            samples[tuple(place)].append(key)
        return samples
