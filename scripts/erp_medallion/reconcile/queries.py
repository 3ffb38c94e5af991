"""The SQL that takes the source's figures, for the user to run in the ERP's own database."""

import re
from collections.abc import Collection, Iterator

from erp_medallion.config import System
from erp_medallion.landing.sql import literal
from erp_medallion.registry import Table


def totals_sql(system: System, supplied: Collection[str]) -> Iterator[str]:
    """One statement for each table. Their results are the rows of `control_totals`."""
    if access := system.erp.meta.get("source_access"):
        yield f"-- {system.name}: {access}."
        return
    yield (
        f"-- {system.name}: run these at the moment of the extract, with the extract's filters,\n"
        "-- and save their rows in landing/reference/control_totals.csv under this header:\n"
        "-- system,table_name,tenant,row_count,total"
    )
    for table in map(system.erp.tables.__getitem__, supplied):
        tenant, column = table.meta.get("tenant"), table.meta.get("control_total")
        # Screens have already placed the decimal point, so a sum of stored values would differ.
        is_shown = system.settings(table.name)["values"] == "display"
        if column and is_shown and table.column(column).is_scaled:
            column = None
        shown = f"coalesce(cast({tenant} as varchar(40)), '*')" if tenant else "null"
        yield (
            f"select {literal(system.name)}, {literal(table.name)}, {shown}, count(*), "
            f"{f'sum({column})' if column else 'null'} from {_source_name(table)}"
            f"{f' group by {tenant}' if tenant else ''};"
        )


def _source_name(table: Table) -> str:
    name = table.meta.get("source_name", table.name)
    return name if re.fullmatch(r"\w+", name) else f'"{name}"'
