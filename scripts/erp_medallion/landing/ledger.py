"""The load ledger: one row per delivery, with what became of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime

from duckdb import DuckDBPyConnection

from erp_medallion.core.errors import ConfigError
from erp_medallion.core.sql import among, literal
from erp_medallion.engines.engine import Engine

FORMAT_VERSION = 1
TOUCHED = "Rows were last changed by"


@dataclass
class Entry:
    """`rows_read` is the sum of the six counts that follow it."""

    delivery_number: int
    batch_id: str
    source_system: str
    table_name: str
    source_file: str
    content_hash: str
    run_id: str
    landed_at: datetime
    feed: str
    status: str = "landed"  # or skipped, held, refused, undone, rewound
    message: str = ""
    rows_read: int = 0
    rows_inserted: int = 0
    rows_updated: int = 0
    rows_unchanged: int = 0
    rows_deleted: int = 0
    rows_superseded: int = 0
    rows_rejected: int = 0
    rows_removed: int = 0  # rows of bronze that went without a delete of their own
    delivered_columns: list[str] = field(default_factory=list)
    added_columns: list[str] = field(default_factory=list)
    part_files: list[str] = field(default_factory=list)
    part_hashes: list[str] = field(default_factory=list)
    replaces: list[str] = field(default_factory=list)
    is_key_list: bool = False
    was_accepted: bool = False
    can_undo: bool = True
    format_version: int = FORMAT_VERSION


TYPES = {
    int: "bigint",
    str: "varchar",
    bool: "boolean",
    datetime: "timestamp",
    list[str]: "varchar[]",
}


def create(connection: DuckDBPyConnection) -> None:
    columns = ", ".join(f"{each.name} {TYPES[each.type]}" for each in fields(Entry))  # type: ignore[index]
    connection.execute(
        f"""
        begin;
        create schema if not exists audit;
        create table if not exists audit.load_ledger ({columns});
        create table if not exists audit.landing_rejects (
            source_system varchar, table_name varchar, source_file varchar, row_number bigint,
            reason varchar, raw_row varchar, batch_id varchar
        );
        create table if not exists audit._erp_past_rejects as
        select *, '' as replaced_by from audit.landing_rejects limit 0;
        create view if not exists audit.rejected_rows as
        select source_system, table_name, source_file, row_number, reason, raw_row
        from audit.landing_rejects;
        commit;
        """
    )


def read(engine: Engine) -> list[Entry]:
    """Every entry, oldest first. A ledger from a newer release is refused."""
    schema = engine.audit_schema
    if (schema, "load_ledger") not in engine.tables(schema):
        return []
    ((version,),) = engine.rows(f"select max(format_version) from {schema}.load_ledger")
    if (version or 0) > FORMAT_VERSION:
        raise ConfigError(
            f"The warehouse holds bronze in format {version}, and this release knows format "
            f"{FORMAT_VERSION}. Upgrade erp-medallion."
        )
    names = ", ".join(each.name for each in fields(Entry))
    query = f"select {names} from {schema}.load_ledger order by delivery_number"
    return [Entry(*row) for row in engine.rows(query)]


def write(connection: DuckDBPyConnection, entry: Entry) -> None:
    values = ", ".join(literal(getattr(entry, each.name)) for each in fields(Entry))
    connection.execute(f"insert into audit.load_ledger values ({values})")


def touch(connection: DuckDBPyConnection, system: str, table: str, cause: str) -> None:
    """Something other than its own delivery has changed a table's rows, or its rejected rows. Its
    last delivery's message says so, since a run finds what is stale by each table's entries."""
    line = literal(f"{TOUCHED} {cause}, at {datetime.now(UTC):%F %T.%f}.")
    connection.execute(
        f"""
        update audit.load_ledger
        set message = ltrim(
            regexp_replace(message, '(?s)(^|\\n){TOUCHED} .*', '') || chr(10) || {line}, chr(10)
        )
        where delivery_number = (
            select max(delivery_number) from audit.load_ledger
            where source_system = {literal(system)} and table_name = {literal(table)}
                and status = 'landed'
        )
        """
    )


def amend(connection: DuckDBPyConnection, entries: Iterable[Entry], **values: object) -> None:
    batches = []
    for entry in entries:
        vars(entry).update(values)
        batches.append(entry.batch_id)
    if batches:
        changes = ", ".join(f"{name} = {literal(value)}" for name, value in values.items())
        connection.execute(
            f"update audit.load_ledger set {changes} where {among('batch_id', batches)}"
        )
