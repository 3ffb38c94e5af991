"""`extract`: a system's tables, from its database to one new folder in landing/."""

import shutil
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from erp_medallion.core.errors import ConfigError, DataError
from erp_medallion.engines.duck import DuckDB, open_warehouse
from erp_medallion.extract import wanted
from erp_medallion.extract.copying import write_table
from erp_medallion.extract.database import Database, Found, opened
from erp_medallion.extract.statements import Named, Selection
from erp_medallion.landing import ledger
from erp_medallion.landing.extracts import Totals
from erp_medallion.landing.parts import EXTRACT
from erp_medallion.reconcile.queries import summed_columns
from erp_medallion.spec.registry import Table, bronze_name
from erp_medallion.spec.systems import System
from erp_medallion.workspace.config import Config

Say = Callable[[str], None]

# Landing ignores a name that starts with a dot.
UNFINISHED = ".extracting"
VALUE = "decimal(31, 10)"  # Db2 has no more digits
AS_STORED = {"feed": "snapshot", "values": "internal", "decimal_mark": ".", "scope": None}


def extract(
    config: Config,
    names: Sequence[str],
    say: Say,
    *,
    areas: Collection[str] = (),
    keep: int = 2,
    is_at_rest: bool = False,
) -> None:
    systems = wanted.chosen_systems(config, names)
    if len(systems) > 1 and not names:
        raise ConfigError(f"Name the systems to extract, of {', '.join(config.systems)}.")
    wanted.check_areas(areas)
    gold = wanted.gold_of(config, systems) if areas else []
    work = [(system, wanted.wanted_tables(system, gold, areas)) for system in systems]
    for system, tables in work:
        _check_settings(system, tables)
    for system, tables in work:
        home = config.paths.landing / system.name
        with opened(system.name, is_at_rest=is_at_rest) as database:
            found = _find(database, system, tables, _extracted_before(config, system), say)
            with _delivery(home) as (unfinished, folder):
                count = _copy(database, system, found, unfinished, say)
        say(f"Extracted {count:,} rows of {len(found)} tables to {config.paths.relative(folder)}/.")
        _prune(home, keep)


def _check_settings(system: System, tables: Sequence[Table]) -> None:
    where = f"dbt_project.yml: erp_systems.{system.name}"
    if access := system.erp.meta.get("source_access"):
        raise ConfigError(f"{system.name}: {access}. `erp-medallion request` lists what to export.")
    if not system.is_landed:
        raise ConfigError(f"{where} sets `schema`, so no file of it would land. Remove `schema`.")
    wanted.first_day(system)
    for table in tables:
        for name, value in AS_STORED.items():
            if system.settings(table.name)[name] != value:
                raise ConfigError(
                    f"{where}: `extract` delivers whole tables, with their values as stored. "
                    f"For {table.name}, `{name}` must be {repr(value) if value else 'unset'}."
                )


def _extracted_before(config: Config, system: System) -> set[str]:
    files = (config.paths.landing / system.name).glob("*/*.parquet")
    waiting = {file.stem for file in files if EXTRACT.fullmatch(file.parent.name)}
    if not config.warehouse.path.exists():
        return waiting
    with open_warehouse(config.warehouse, read_only=True) as connection:
        entries = ledger.read(DuckDB(connection))
    last = {
        entry.table_name: Path(entry.source_file).parent.name
        for entry in entries
        if (entry.source_system, entry.status) == (system.name, "landed")
    }
    return waiting | {table for table, folder in last.items() if EXTRACT.fullmatch(folder)}


def _find(
    database: Database, system: System, tables: Sequence[Table], before: Collection[str], say: Say
) -> dict[str, tuple[Named, Found]]:
    found = {}
    for table in tables:
        schemas = system.settings(table.name)["source_schemas"] or [None]
        if there := database.find(table, schemas):
            found[table.name] = Named(table, there.relation, _columns(system, table, there)), there
    absent = [table.name for table in tables if table.name not in found]
    advice = "Check the user's rights, and name the schemas to search under `source_schemas`"
    if not found:
        raise DataError(
            f"{system.name}: the database shows no table of {system.erp.name}. {advice}."
        )
    if lost := [name for name in absent if name in before]:
        raise DataError(
            f"{system.name}: the database no longer shows {', '.join(lost)}, whose old rows would "
            f"stand beside the others' new ones. {advice}, or set `enabled: false` under `tables`."
        )
    if absent:
        say(f"Warning: {system.name}: the database shows no {', '.join(absent)}. {advice}.")
    return found


def _columns(system: System, table: Table, there: Found) -> dict[str, str]:
    """The declared and the asked-for columns that the table has."""
    present = {name: table.find(name, there.columns) for name in table.columns}
    columns = {name: there.columns[own] for name, own in present.items() if own}
    for name, sql in there.columns.items():
        if name not in present.values() and wanted.is_asked_for(system, table, name):
            columns[name] = sql
    needed = [*table.required, *map(bronze_name, wanted.extra_columns(system, table))]
    if missing := [name for name in needed if name not in columns]:
        raise DataError(
            f"{system.name}: {there.relation} lacks the column(s) {', '.join(missing)}. Check "
            "`source_schemas` and `extra_columns`, or set `enabled: false` under `tables`."
        )
    return columns


@contextmanager
def _delivery(home: Path) -> Iterator[tuple[Path, Path]]:
    """A folder to write in, and the name under which all of it appears at once."""
    now = datetime.now(UTC)
    folder = home / f"extract-{now:%Y-%m-%dT%H-%M-%S}-{now.microsecond // 1000:03}"
    unfinished = home / UNFINISHED
    shutil.rmtree(unfinished, ignore_errors=True)
    unfinished.mkdir(parents=True)
    try:
        yield unfinished, folder
        unfinished.rename(folder)
    except OSError as error:
        raise DataError(
            f"landing/{home.name}/: the extract could not be written ({error.strerror or error}). "
            "Nothing was delivered. Make room there for one more extract, and extract again."
        ) from None
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _copy(
    database: Database,
    system: System,
    found: dict[str, tuple[Named, Found]],
    folder: Path,
    say: Say,
) -> int:
    tables = {name: named for name, (named, _) in found.items()}
    selection, count = Selection(system.erp.name, tables, wanted.first_day(system)), 0
    for name, (named, there) in found.items():
        table = named.table
        summed = [x for x in summed_columns(system, table) if table.find(x, there.numbers)]
        sums = "".join(f", sum(cast(t.{named.columns[x]} as {VALUE}))" for x in summed)
        try:
            rows, *values = database.one_row(f"select count(*){sums} from {selection.rows(name)}")
            if rewritten := database.rewritten():
                raise DataError(
                    f"{system.name}: {', '.join(rewritten)} was truncated or replaced during the "
                    "extract. Nothing was delivered. Extract when no job reloads it."
                )
            totals = _totals(system, named, rows, dict(zip(summed, values, strict=True)))
            batches = database.batches(selection.select(name))
            written = write_table(folder / f"{name}.parquet", list(named.columns), batches, totals)
        except Exception as error:
            error.add_note(f"at {named.relation}")
            raise
        if written != rows:
            raise DataError(
                f"{system.name}: {named.relation} gave {written:,} rows and counted {rows:,}: it "
                "changed while it was read. Nothing was delivered. Extract when nobody posts."
            )
        say(f"{rows:>12,} rows of {name}")
        count += rows
    return count


def _totals(system: System, named: Named, rows: int, sums: dict[str, Any]) -> Totals:
    totals = {name: Decimal(str(value or 0)) for name, value in sums.items()}
    for name, total in totals.items():
        if not total.is_finite():
            raise DataError(
                f"{system.name}: {name} of {named.relation} holds {total}, which is no amount. "
                "Nothing was delivered. Correct it in the database, and extract again."
            )
    return Totals(rows=rows, sums=totals)


def _prune(home: Path, keep: int) -> None:
    """Older extracts go, unless one has a file that no newer one has."""
    folders = sorted(path for path in home.iterdir() if EXTRACT.fullmatch(path.name))
    newer = {file.name for folder in folders[-keep:] for file in folder.iterdir()}
    for folder in reversed(folders[:-keep]):
        files = {file.name for file in folder.iterdir()}
        if files <= newer:
            shutil.rmtree(folder.rename(home / UNFINISHED))
        newer |= files
