"""The list of erased ids, which is applied again after each landing."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from datetime import UTC, datetime

from duckdb import DuckDBPyConnection

from erp_medallion.core.sql import first_values, literal, quoted
from erp_medallion.landing.erasure.holders import Id
from erp_medallion.landing.erasure.kept import Kept
from erp_medallion.spec.registry import erp_names, project_directory
from erp_medallion.spec.systems import System
from erp_medallion.workspace.config import Config

LIST = "audit.erasures"
# While this exists, the file's free blocks may still hold what was blanked.
UNSWEPT = "_erp_unswept"


def erased_ids(connection: DuckDBPyConnection) -> dict[str, set[Id]]:
    found = defaultdict(set)
    if _exists(connection, "erasures"):
        query = f"select source_system, id_kind, tenant, id from {LIST}"
        for system, *each in connection.execute(query).fetchall():
            found[system].add(Id(*each))
    return found


def erase_ids(connection: DuckDBPyConnection, system: System, ids: Collection[Id]) -> Counter[str]:
    """Blank the rows of these ids and of those erased before, in one transaction. Returns the
    rows that changed in each place."""
    with connection.cursor() as cursor:
        cursor.begin()
        kept, listed = Kept(cursor, system), erased_ids(cursor)[system.name]
        every = kept.linked({*listed, *ids})
        changed = kept.blank(every)
        cursor.execute(
            f"""
            create schema if not exists audit;
            create table if not exists {LIST} (
                source_system varchar, id_kind varchar, tenant varchar, id varchar,
                erased_at timestamp
            )"""
        )
        now = datetime.now(UTC).replace(tzinfo=None)
        for each in sorted(every - listed):
            cursor.execute(f"insert into {LIST} values (?, ?, ?, ?, ?)", [system.name, *each, now])
        # Rows that have only just landed are not in silver yet.
        if ids or every != listed:
            _drop_built(cursor, system)
        if ids or changed or every != listed:
            cursor.execute(f"create table if not exists audit.{UNSWEPT} as select true as is_due")
        cursor.commit()
    return changed


def erase_again(config: Config, connection: DuckDBPyConnection, say: Callable[[str], None]) -> bool:
    """After a landing. Returns whether `sweep` is due."""
    for name in sorted(erased_ids(connection).keys() & config.systems.keys()):
        changed = erase_ids(connection, config.systems[name], ())
        if changed:
            say(f"{name}: blanked {changed.total():,} more row(s) of people who were erased.")
    return _exists(connection, UNSWEPT)


def sweep(config: Config, connection: DuckDBPyConnection) -> None:
    """Copy what the warehouse holds into a new file, which takes its place. DuckDB does not
    overwrite the blocks that it frees. This closes the connection."""
    # What the last run noted may quote rows: those that a test found, and reconciliation's samples.
    config.paths.last_build.unlink(missing_ok=True)
    if config.paths.kept_results.exists():
        shutil.rmtree(config.paths.kept_results)
    path = config.warehouse.path.resolve()
    new = path.with_name(f"{path.name}.swept")
    leftovers = [new, new.with_name(f"{new.name}.wal")]
    (database,) = first_values(connection, "select current_database()")
    try:
        for each in leftovers:
            each.unlink(missing_ok=True)
        connection.execute(
            f"""
            checkpoint;
            attach {literal(new)} as _erp_swept;
            copy from database {quoted(database)} to _erp_swept;
            drop table _erp_swept.audit.{UNSWEPT};
            checkpoint _erp_swept;
            detach _erp_swept
            """
        )
        connection.close()
        shutil.copymode(path, new)
        new.replace(path)
    finally:
        for each in leftovers:
            each.unlink(missing_ok=True)


def _exists(connection: DuckDBPyConnection, name: str) -> bool:
    query = f"from duckdb_tables() where schema_name = 'audit' and table_name = {literal(name)}"
    return bool(first_values(connection, query))


def _drop_built(connection: DuckDBPyConnection, system: System) -> None:
    """Every table that a run makes again from bronze and history, but for other ERPs' silver. An
    incremental model would not see a row that changed without a delivery."""
    models = project_directory() / "models"
    others = {models / "staging" / erp for erp in erp_names() if erp != system.erp.name}
    names = {path.stem for path in models.rglob("*.sql") if not others & set(path.parents)}
    for schema, table in connection.execute(
        "select schema_name, table_name from duckdb_tables() "
        "where schema_name in ('silver', 'intermediate', 'gold', 'audit')"
    ).fetchall():
        if table.partition("__dbt_")[0] in names:
            connection.execute(f"drop table {schema}.{quoted(table)}")
