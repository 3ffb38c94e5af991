"""What DuckDB knows of the warehouse's tables and of gold's views."""

import re
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from erp_medallion.landing.sql import one_row, quoted

GOLD = "database_name = current_database() and schema_name = 'gold'"


@dataclass(frozen=True)
class View:
    sql: str  # without the name of the warehouse's file, so that it works in another
    reads_only_gold: bool


def has_table(connection: DuckDBPyConnection, schema: str, table: str) -> bool:
    query = "from information_schema.tables where table_schema = ? and table_name = ?"
    return bool(connection.execute(query, [schema, table]).fetchall())


def columns_of(connection: DuckDBPyConnection) -> dict[str, list[tuple[str, str, bool]]]:
    """The name, type and nullability of the columns of each gold table and view."""
    query = f"""
        select table_name, list((column_name, data_type, is_nullable) order by column_index)
        from duckdb_columns() where {GOLD} group by all
    """
    return dict(connection.execute(query).fetchall())


def views_of(connection: DuckDBPyConnection) -> dict[str, View]:
    (database,) = one_row(connection, "select current_database()")
    spellings = f"{re.escape(quoted(database))}|{re.escape(database)}"
    # Texts and quoted names are matched too, only to step over them.
    tokens = re.compile(
        rf"""(?<![\w."])(?:{spellings})\.(?=(\w+|"[^"]*")\.)|'[^']*'|"[^"]*\"""", re.IGNORECASE
    )
    query = f"select view_name, sql from duckdb_views() where {GOLD}"
    return {
        name: View(
            tokens.sub(lambda token: "" if token[1] == "gold" else token[0], sql),
            set(tokens.findall(sql)) <= {"", "gold"},
        )
        for name, sql in connection.execute(query).fetchall()
    }
