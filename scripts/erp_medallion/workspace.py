"""A user's workspace: an ordinary dbt project that holds a copy of this package."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from erp_medallion.config import parse_system
from erp_medallion.errors import ConfigError
from erp_medallion.registry import REFERENCE, erp_names, load_erp, project_directory
from erp_medallion.settings import check_known

PACKAGE = Path("dbt_packages/erp_medallion")
PACKAGE_FILES = ("dbt_project.yml", "selectors.yml")
PACKAGE_FOLDERS = ("macros", "models", "snapshots", "seeds/codes", "tests/dbt")

PROJECT = """\
name: workspace
version: "1.0.0"
profile: workspace

flags:
  send_anonymous_usage_stats: false

vars:
  erp_reporting_currency: USD
  # One entry per ERP instance, such as `sap_eu: {erp: sap}`. Its files go in landing/<name>/.
  erp_systems:
"""

FILES = {
    "profiles.yml": """\
workspace:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: warehouse.duckdb
      threads: 2  # models that dbt builds at once
      # What DuckDB may use, in every command. Work past the memory limit spills to disk.
      # config_options:
      #   memory_limit: 3GB
      #   threads: 4
      #   temp_directory: /scratch/erp
      settings:
        TimeZone: UTC
""",
    "macros/generate_schema_name.sql": """\
{# Plain schema names: `gold`, where dbt would write `main_gold`. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ (custom_schema_name or target.schema) | trim }}
{%- endmacro %}
""",
    ".gitignore": """\
.erp-medallion.*
.user.yml
*.duckdb
*.duckdb.*
dbt_packages/
landing/*
!landing/reference/
logs/
published/
reports/
target/
""",
}


def create_workspace(
    directory: Path,
    systems: Mapping[str, Mapping[str, Any]],
    as_of: date | None = None,
    example: str | None = None,
) -> None:
    """Write a new workspace, with each system's settings. Nothing is ever overwritten."""
    project = PROJECT
    for name, settings in systems.items():
        parse_system(name, settings)
        lines = yaml.safe_dump({name: dict(settings)}, sort_keys=False).splitlines()
        project += "".join(f"    {line}\n" for line in lines)
    if as_of:
        project += f'  erp_as_of_date: "{as_of}"\n'
    files = {"dbt_project.yml": project, **FILES}
    # dbt reads selectors only from the root project.
    files["selectors.yml"] = (project_directory() / "selectors.yml").read_text(encoding="utf-8")
    for table in load_erp(REFERENCE).tables.values():
        files[f"landing/{REFERENCE}/{table.name}.csv"] = ",".join(table.columns) + "\n"
    if example is not None:
        files |= _example_files(example)
    for name in files:
        if (directory / name).exists():
            raise ConfigError(f"{directory / name} already exists. Choose a new folder.")
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text, encoding="utf-8")
    for name in ["", *systems]:
        (directory / "landing" / name).mkdir(exist_ok=True)
    install_package(directory)


def _example_files(name: str) -> dict[str, str]:
    examples = project_directory() / "examples"
    check_known(name, [path.name for path in examples.iterdir()], "example", "--example")
    return {
        path.relative_to(examples / name).as_posix(): path.read_text(encoding="utf-8")
        for path in (examples / name).rglob("*")
        if path.suffix in (".csv", ".sql", ".yml")
    }


def install_package(directory: Path) -> None:
    """Bring the workspace's copy of the dbt project up to date, touching only what differs."""
    source, target = project_directory(), directory / PACKAGE
    # `dbt deps` links a local package, and those files are not ours.
    if directory.resolve() == source or target.is_symlink():
        return
    for path in _outdated(target):
        if (source / path).is_file():
            (target / path).parent.mkdir(parents=True, exist_ok=True)
            (target / path).write_bytes((source / path).read_bytes())
        else:
            (target / path).unlink()


def package_installed_at(directory: Path) -> float | None:
    """When the workspace's copy last changed, or None if it is not this release's."""
    target = directory / PACKAGE
    if _outdated(target):
        return None
    return max((target / path).stat().st_ctime for path in _package_files(target))


def _outdated(copy: Path) -> set[Path]:
    """The files that a copy lacks, has too many, or has with other bytes than this release."""
    source = project_directory()
    ours, theirs = _package_files(source), _package_files(copy)
    changed = {p for p in ours & theirs if (source / p).read_bytes() != (copy / p).read_bytes()}
    return changed | (ours ^ theirs)


def _package_files(root: Path) -> set[Path]:
    paths = [root / name for name in PACKAGE_FILES]
    paths += (path for folder in PACKAGE_FOLDERS for path in (root / folder).rglob("*"))
    return {path.relative_to(root) for path in paths if path.is_file()}


def folders_of_other_erps(erps: Collection[str]) -> list[str]:
    """As the lines of a .dbtignore in the package."""
    return [f"models/*/{erp}/" for erp in erp_names() if erp not in erps]


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    """One command at a time. The system frees the lock when its process dies."""
    try:
        lock = FileLock(directory / ".erp-medallion.lock").acquire(blocking=False)
    except Timeout:
        raise ConfigError(
            f"Another erp-medallion command is running in {directory.resolve()}. "
            "Wait for it to end."
        ) from None
    with lock:
        yield
