"""The SQL that takes the source's figures, for the user to run in the ERP's own database."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date, timedelta

from erp_medallion.core.sql import literal
from erp_medallion.engines.engine import Engine
from erp_medallion.reconcile.identifiers import identifier
from erp_medallion.reconcile.periods import Period
from erp_medallion.reconcile.slices import Layout
from erp_medallion.reconcile.stored import known_of, packed
from erp_medallion.spec.registry import Table
from erp_medallion.spec.systems import System

HEADER = "system,table_name,tenant,row_count,total,period,date_column,company,currency,total_column"


def summed_columns(system: System, table: Table) -> list[str]:
    """The amounts and quantities that a control total adds up."""
    others = known_of(system.erp.name).get("totals", {}).get(table.name, [])
    return list(dict.fromkeys([*table.listed("control_total"), *others]))


def delivered_numbers(engine: Engine, rows: str, system: System, table: Table) -> list[str]:
    """The amounts and quantities that the extract has of a table, beside its control column."""
    control = table.meta.get("control_total")
    names = [name for name in summed_columns(system, table) if name != control]
    if not names:
        return []
    counts = ", ".join(f"count(nullif(trim({packed('bronze', name)}), ''))" for name in names)
    (found,) = engine.rows(
        f"select {counts} from {rows} as bronze "
        f"where source_system = {literal(system.name)} and source_table = {literal(table.name)}"
    )
    return [name for name, count in zip(names, found, strict=True) if count]


def totals_sql(
    system: System, supplied: Mapping[str, Collection[str]], periods: Mapping[str, Period]
) -> Iterator[str]:
    """A statement for each table, period and number. Their results are the rows of
    `control_totals`. `supplied` has each table's numbers, beside its control column."""
    if access := system.erp.meta.get("source_access"):
        yield f"-- {system.name}: {access}."
        return
    yield (
        f"-- {system.name}: run these at the moment of the extract, with the extract's filters,\n"
        "-- and save their rows in landing/reference/control_totals.csv under this header:\n"
        f"-- {HEADER}"
    )
    for name, numbers in supplied.items():
        table = system.erp.tables[name]
        layout = Layout(system, table)
        day = layout.usual.get("date")
        has_day = day and layout.owner(day).name in supplied
        for period in periods if periods and has_day else [None]:
            rows = f"{source_name(table, system.erp.name)} t"
            if period and day:
                rows = _of_period(system, layout, day, periods[period])
            for column in [None, *numbers]:
                yield from total_statements(system, table, rows, period, column)


def total_statements(
    system: System, table: Table, rows: str, period: str | None, other: str | None
) -> Iterator[str]:
    tenant, column = table.meta.get("tenant"), other or table.meta.get("control_total")
    # Screens have already placed the decimal point, so a sum of stored values would differ.
    is_shown = system.settings(table.name)["values"] == "display"
    if column and is_shown and table.column(column).is_scaled:
        column = None
    if other and not column:
        return
    tenant, column = (name and identifier(name, system.erp.name) for name in (tenant, column))
    shown = f"coalesce(cast(t.{tenant} as varchar(40)), '*')" if tenant else "null"
    # A sum of no values is NULL, and a figure needs a count or a total.
    total = f"coalesce(sum(t.{column}), 0)" if column else "null"
    yield (
        f"select {literal(system.name)}, {literal(table.name)}, {shown}, "
        f"{'null' if other else 'count(*)'}, {total}, {literal(period)}, null, null, null, "
        f"{literal(other)} from {rows}{f' group by t.{tenant}' if tenant else ''};"
    )


def _of_period(system: System, layout: Layout, column: str, period: Period) -> str:
    rows, owner = f"{source_name(layout.table, system.erp.name)} t", layout.owner(column)
    day = f"t.{column}"
    if owner is not layout.table:
        on = " and ".join(f"h.{theirs} = t.{ours}" for theirs, ours in layout.by.items())
        rows += f" join {source_name(owner, system.erp.name)} h on {on}"
        day = f"h.{column}"
    style = known_of(system.erp.name)["day"]
    first, after = (
        spelled_day(period.first, style),
        spelled_day(period.last + timedelta(days=1), style),
    )
    return f"{rows} where {day} >= {first} and {day} < {after}"


def spelled_day(day: date, style: str) -> str:
    return {
        "digits": f"'{day:%Y%m%d}'",
        "number": f"{day:%Y%m%d}",
        "stamp": f"{day:%Y%m%d}000000",
        "julian": f"{day.year - 1900}{day:%j}",
        "ansi": f"date '{day}'",
        "text": f"'{day}'",
        "to_date": f"to_date('{day}', 'YYYY-MM-DD')",
    }[style]


def source_name(table: Table, erp: str) -> str:
    return identifier(table.source_name, erp)
