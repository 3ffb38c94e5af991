"""Prints a few figures from the demo's gold, for `make demo`."""

from pathlib import Path

import duckdb
from rich.console import Console
from rich.table import Table

FIGURES = {
    "One business, in each ERP's own tables (USD)": """
        select
            source_system as system,
            count(*) as "order lines",
            round(sum(reporting_amount)) as ordered,
            round(sum(reporting_amount) filter (is_return)) as returned
        from gold.fct_sales_order_lines
        where not is_cancelled
        group by all
        order by all
    """,
}


def print_figures(warehouse: Path) -> None:
    with duckdb.connect(warehouse, read_only=True) as connection:
        for title, sql in FIGURES.items():
            result = connection.sql(sql)
            table = Table(*result.columns, title=title)
            for row in result.fetchall():
                table.add_row(*(_spell(value) for value in row))
            Console(markup=False).print(table)


def _spell(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else f"{value:,}"


if __name__ == "__main__":
    print_figures(Path("warehouse.duckdb"))
