"""`erp-medallion contracts`, in a clone of this project or in a workspace."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from erp_medallion.config import Config, load_config
from erp_medallion.contracts.built import PACKAGE, REBUILD, Built, read_built
from erp_medallion.contracts.changes import Change, advice, compare, next_version
from erp_medallion.contracts.dictionary import NOTICE, pages
from erp_medallion.contracts.lock import LOCK_FILE, Lock, Version, read_lock, write_lock
from erp_medallion.errors import ConfigError, DataError
from erp_medallion.registry import project_directory

DICTIONARY = "docs/dictionary"

Say = Callable[[str], None]


def check_contracts(directory: Path, say: Say) -> None:
    is_clone = _is_clone(directory)
    lock = read_lock((directory if is_clone else project_directory()) / LOCK_FILE)
    built = _clone(directory) if is_clone else _workspace(load_config(directory))
    changes = _changes(lock, built, say)
    if changes:
        fix = (
            advice(lock, changes)
            if is_clone
            else "`erp-medallion run` restores the package and builds it. To add a column, use "
            "`custom_columns` or a model of your own."
        )
        raise DataError(f"Differences from contract {lock.version}: {len(changes)}. {fix}")
    columns = sum(len(table.columns) for table in built.tables.values())
    say(
        f"Contract {lock.version} holds: {len(built.tables)} tables, {columns} columns and "
        f"{len(built.macros)} macros."
    )
    if built.switched_off:
        say(f"Not in use here, so not compared: {len(built.switched_off)} tables.")


def write_contracts(directory: Path, say: Say, version: str | None, release: bool) -> None:
    if not _is_clone(directory):
        raise ConfigError(
            f"--write is for a clone of erp-medallion, and {directory} has no {LOCK_FILE}. "
            "A workspace is compared with the lock of the installed version."
        )
    try:
        asked = Version.parse(version) if version else None
    except ValueError as error:
        raise ConfigError(f"--version: {error}") from error
    lock, built = read_lock(directory / LOCK_FILE), _clone(directory)
    if built.switched_off:
        raise ConfigError(
            f"The lock holds every ERP, and {min(built.switched_off)} is switched off. "
            "Build the demo, with no `erp_systems`."
        )
    written = next_version(lock, _changes(lock, built, say), asked)
    dictionary = pages(built, written)
    write_lock(directory / LOCK_FILE, Lock(written, lock.is_released or release, built.contract()))
    _write_pages(directory / DICTIONARY, dictionary)
    say(f"Wrote {LOCK_FILE} at {written}, and {DICTIONARY}/.")


def _changes(lock: Lock, built: Built, say: Say) -> list[Change]:
    in_use = {k: v for k, v in lock.contract.tables.items() if k not in built.switched_off}
    changes = compare(replace(lock.contract, tables=in_use), built.contract())
    for change in changes:
        say(str(change))
    return changes


def _write_pages(folder: Path, texts: dict[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob("*.md"):
        if path.name not in texts and path.read_bytes().startswith(NOTICE.encode()):
            path.unlink()
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def _is_clone(directory: Path) -> bool:
    return (directory / LOCK_FILE).is_file() or directory.resolve() == project_directory()


def _clone(directory: Path) -> Built:
    return read_built(*_last_build(directory, directory, directory / "warehouse.duckdb"))


def _workspace(config: Config) -> Built:
    own = {
        (table, column)
        for system in config.systems.values()
        for table, columns in (system.given.get("custom_columns") or {}).items()
        if isinstance(columns, dict)
        for column in columns
    }
    package = config.directory / "dbt_packages" / PACKAGE
    return read_built(*_last_build(config.directory, package, config.warehouse()), own)


def _last_build(directory: Path, package: Path, warehouse: Path) -> tuple[Path, Path]:
    """The manifest and the warehouse. An older build would vouch for code that it never saw."""
    made = (directory / "target" / "manifest.json", warehouse)
    for path in made:
        if not path.is_file():
            raise ConfigError(f"There is no {path}. {REBUILD}")
    built_at = min(path.stat().st_mtime for path in made)
    code = [path for name in ("macros", "models") for path in (package / name).rglob("*")]
    for path in [directory / "dbt_project.yml", *code]:
        if path.suffix in (".sql", ".yml", ".md") and path.stat().st_mtime > built_at:
            raise ConfigError(f"{path} has changed since the last build. {REBUILD}")
    return made
