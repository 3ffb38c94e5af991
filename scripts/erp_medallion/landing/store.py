"""One bronze table, and what landing remembers beside it."""

from collections.abc import Iterable

from duckdb import DuckDBPyConnection

from erp_medallion.core.sql import first_values, literal, quoted

# Text that differs in every row gains nothing from a dictionary, and zstd writes it much faster.
ROW_COLUMNS = """
    _erp_record_key varchar not null using compression zstd,
    _erp_batch_id varchar not null,
    _erp_ingestion_ts timestamp not null,
    _erp_event_id varchar not null using compression zstd,
    _erp_source_file varchar not null,
    _erp_is_archived boolean not null,
    _erp_match_key varchar not null using compression zstd,
    _erp_row_hash uhugeint not null,
    _erp_order varchar not null using compression zstd,
    _erp_file_order varchar not null,
    _erp_written_by varchar not null
"""
LOG_COLUMNS = "_erp_change varchar, _erp_changed_by varchar, _erp_changed_at timestamp"
EVENT_COLUMNS = """
    _erp_match_key varchar, _erp_kind varchar, _erp_is_archived boolean, _erp_order varchar,
    _erp_file_order varchar, _erp_delivery_number bigint, _erp_batch_id varchar
"""


def create_schema(connection: DuckDBPyConnection, system: str) -> None:
    """`_erp_deletes` has the keys that a feed deleted. `_erp_marks` has what else outlives a
    delivery: how new the snapshot of each scope is, a truncate, the keys that a key list named,
    DMS's rows that came too late to land, and counts of the rows that were swept or restored."""
    connection.execute(
        f"""
        create schema if not exists bronze_{system};
        create table if not exists bronze_{system}._erp_deletes (
            table_name varchar, batch_id varchar, match_key varchar, feed_order varchar,
            file_order varchar
        );
        create table if not exists bronze_{system}._erp_marks (
            table_name varchar, batch_id varchar, kind varchar, subject varchar, mark varchar
        );
        """
    )


class Store:
    def __init__(self, connection: DuckDBPyConnection, system: str, table: str) -> None:
        self.connection, self.system, self.table = connection, system, table
        self.schema = f"bronze_{system}"
        self.rows = f"{self.schema}.{quoted(table)}"
        self.log = f"{self.schema}.{quoted('_erp_log_' + table)}"
        self.events = f"{self.schema}.{quoted('_erp_events_' + table)}"
        self.deletes = f"{self.schema}._erp_deletes"
        self.marks = f"{self.schema}._erp_marks"
        self.mine = f"table_name = {literal(table)}"
        names = first_values(
            connection,
            f"select table_name from duckdb_tables() where schema_name = '{self.schema}'",
        )
        self.exists = table in names
        self.has_log = f"_erp_log_{table}" in names
        self.has_events = f"_erp_events_{table}" in names
        self.columns: list[str] = []
        self.first_columns: list[str] = []  # those that it was made with: later ones follow ours
        if self.exists:
            described = connection.execute(f"from {self.rows} limit 0").description
            stored = [name for name, *_ in described]
            self.columns = [name for name in stored if not name.startswith("_erp_")]
            self.first_columns = stored[: stored.index("_erp_record_key")]

    @property
    def address(self) -> str:
        """What finds a row again within a transaction. By DuckDB's own row number, only the blocks
        that hold it are read. A source's column of that name hides the number."""
        return "_erp_match_key" if "rowid" in self.columns else "rowid"

    def widen(self, columns: Iterable[str]) -> list[str]:
        """Make the table, or add the columns that it lacks. Returns those added."""
        added = [name for name in columns if name not in self.columns]
        self.columns = [*self.columns, *added]
        if not self.exists:
            self._create(self.rows, ROW_COLUMNS)
            self.exists, self.first_columns = True, list(self.columns)
        else:
            self._alter(f"add {quoted(name)} varchar" for name in added)
        return added

    def narrow(self, columns: list[str]) -> None:
        self._alter(f"drop {quoted(name)}" for name in columns)
        self.columns = [name for name in self.columns if name not in columns]

    def drop(self) -> None:
        for relation in self._relations():
            self.connection.execute(f"drop table {relation}")

    def ensure_log(self) -> None:
        if not self.has_log:
            self._create(self.log, f"{ROW_COLUMNS}, {LOG_COLUMNS}")
            self.has_log = True

    def ensure_events(self) -> None:
        if not self.has_events:
            self._create(self.events, EVENT_COLUMNS)
            self.has_events = True

    def _create(self, relation: str, own_columns: str) -> None:
        delivered = "".join(f"{quoted(name)} varchar, " for name in self.columns)
        self.connection.execute(f"create table {relation} ({delivered}{own_columns})")

    def _alter(self, changes: Iterable[str]) -> None:
        for change in changes:
            for relation in self._relations():
                self.connection.execute(f"alter table {relation} {change}")

    def _relations(self) -> list[str]:
        present = {self.rows: self.exists, self.log: self.has_log, self.events: self.has_events}
        return [relation for relation, exists in present.items() if exists]
