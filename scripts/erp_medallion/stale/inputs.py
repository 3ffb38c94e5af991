"""All that a build depends on, as digests that the next run can compare."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from duckdb import DuckDBPyConnection

import erp_medallion
from erp_medallion.core.digests import digest
from erp_medallion.core.sql import one_row
from erp_medallion.core.user_yaml import read_yaml
from erp_medallion.dbt.build import RUNNING
from erp_medallion.engines.duck import open_warehouse
from erp_medallion.workspace.config import Config

PROJECT_FILES = ("dbt_project.yml", "profiles.yml", "packages.yml", "selectors.yml", ".dbtignore")
FOLDERS = {
    "model-paths": ["models"],
    "macro-paths": ["macros"],
    "seed-paths": ["seeds"],
    "snapshot-paths": ["snapshots"],
    "test-paths": ["tests"],
    "function-paths": ["functions"],
}
ENV_VAR = re.compile(rb"""env_var\s*\(\s*\\?["']+([^"'\\]+)""")
AS_OF_DATE = re.compile(rb"""\berp_as_of_date: *["']?[0-9-]{10}""")
# Jinja or a hook in a project's settings can give another result each time.
UNFORESEEABLE = re.compile(r"\{[{%]|on-run-|(pre|post)[-_]hook")
# The hook of a user's model can write to any table.
HOOK = re.compile(rb"(pre|post)[-_]hook")


@dataclass(frozen=True)
class Inputs:
    # Each under the words that say that it has changed. Such a change can reach any node.
    basis: Mapping[str, str]
    # Landed tables by name, whichever system has them, and landing's own two tables.
    rows: Mapping[str, str]
    day: str  # the as-of date


def read_inputs(config: Config) -> Inputs:
    files = dict(_project_files(config.paths.root))
    # A new as-of date reaches only the nodes that read it.
    files["dbt_project.yml"] = AS_OF_DATE.sub(b"erp_as_of_date", files["dbt_project.yml"])
    with open_warehouse(config.warehouse, read_only=True) as connection:
        columns, rows = _bronze_columns(connection), _rows(connection)
    basis = {
        "the settings or the project's files have changed": digest(files),
        "the environment has changed": digest(_environment(files)),
        "erp-medallion, dbt or DuckDB has changed": digest(_programs()),
        "a table or a column of bronze is new": digest(columns),
    }
    return Inputs(basis, rows, as_of_day(config, datetime.now(UTC)))


def as_of_day(config: Config, now: datetime) -> str:
    """As the macro of that name has it."""
    return config.as_of_date or now.date().isoformat()


def unknowable(config: Config) -> str | None:
    """Why no run of this workspace can tell what has changed, if none can."""
    if not all(system.is_landed for system in [*config.systems.values(), config.reference]):
        return "a connector's tables can change at any time"
    if UNFORESEEABLE.search(str(read_yaml(config.paths.project))):
        return "dbt_project.yml has Jinja or a hook"
    for setting, path in _code_of(config.paths.root):
        name = config.paths.relative(path).as_posix()
        if setting == "model-paths" and path.suffix == ".py":
            return f"{name} is Python, which can write to any table"
        if path.suffix in (".sql", ".yml", ".yaml") and HOOK.search(path.read_bytes()):
            return f"{name} has a hook"
    return None


def _project_files(root: Path) -> Iterator[tuple[str, bytes]]:
    """The user's own models are built on every run, so only their names and hooks count."""
    installed = root / read_yaml(root / "dbt_project.yml").get(
        "packages-install-path", "dbt_packages"
    )
    for project in [root, *sorted(x.parent for x in installed.glob("*/dbt_project.yml"))]:
        for name in PROJECT_FILES:
            if (project / name).is_file():
                yield os.path.relpath(project / name, root), (project / name).read_bytes()
        for setting, path in _code_of(project):
            is_model = project == root and setting == "model-paths" and path.suffix == ".sql"
            text = path.read_bytes()
            yield os.path.relpath(path, root), b"" if is_model and not HOOK.search(text) else text


def _code_of(project: Path) -> Iterator[tuple[str, Path]]:
    """Each file, after the setting that names its folder."""
    settings = read_yaml(project / "dbt_project.yml") or {}
    for setting, default in FOLDERS.items():
        for path in _files_in(project, settings.get(setting) or default):
            yield setting, path


def _files_in(project: Path, folders: list[str]) -> list[Path]:
    return sorted(x for folder in folders for x in (project / folder).rglob("*") if x.is_file())


def _environment(files: Mapping[str, bytes]) -> list[tuple[str, str | None]]:
    names = {os.fsdecode(name) for text in files.values() for name in ENV_VAR.findall(text)}
    names |= {name for name in os.environ if name.startswith("DBT_")}
    return [(name, os.environ.get(name)) for name in sorted(names - {RUNNING})]


def _programs() -> list[object]:
    folder = Path(erp_medallion.__file__).parent
    code = [path.read_bytes() for path in _files_in(folder, ["."]) if path.suffix != ".pyc"]
    return [*code, *map(version, ("dbt-core", "dbt-duckdb", "duckdb"))]


def _bronze_columns(connection: DuckDBPyConnection) -> object:
    return connection.execute("""
        select schema_name, table_name, column_name, data_type from duckdb_columns()
        where starts_with(schema_name, 'bronze_') and not starts_with(table_name, '_erp_')
        order by all
    """).fetchall()


def _rows(connection: DuckDBPyConnection) -> dict[str, str]:
    """Landing changes no row of a table without a change to that table's entries in the ledger."""
    found = connection.execute("""
        select table_name, sum(hash(entry))::varchar from audit.load_ledger as entry
        where status not in ('held', 'refused', 'skipped') group by all
    """).fetchall()
    for table in ("load_ledger", "landing_rejects"):
        query = f"select count(*), sum(hash(entry)) from audit.{table} as entry"
        found.append((table, str(one_row(connection, query))))
    return dict(found)
