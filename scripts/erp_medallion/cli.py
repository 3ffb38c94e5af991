"""The `erp-medallion` command. Each command imports what it needs, so that --help is instant."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from erp_medallion.errors import ConfigError, DataError, ErpMedallionError
from erp_medallion.simulator.command import simulate

if TYPE_CHECKING:
    from erp_medallion.config import Config


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (ErpMedallionError, OSError) as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(getattr(error, "exit_code", 1))


@click.group(cls=Commands)
def main() -> None:
    """One supply-chain star from the raw tables of your ERPs.

    Exit status: 0 all well, 1 data refused or a check failed, 2 wrong call or configuration.
    """


main.add_command(simulate)


@main.command()
@click.argument("directory", type=click.Path(file_okay=False, path_type=Path))
@click.option("--system", "pairs", multiple=True, metavar="NAME=ERP", help="Add a system.")
@click.option("--demo", is_flag=True, help="Add a simulated system of each ERP, with its files.")
@click.option("--example", metavar="NAME", help="A worked example: estate-agency or help-desk.")
def init(directory: Path, pairs: tuple[str, ...], demo: bool, example: str | None) -> None:
    """Make a workspace in DIRECTORY."""
    from erp_medallion.simulator.dialect import erps, load_dialect
    from erp_medallion.simulator.invent import invent
    from erp_medallion.simulator.writer import write_landing
    from erp_medallion.workspace import create_workspace

    if example is not None and (pairs or demo):
        raise ConfigError("--example brings its own systems. Leave out --system and --demo.")
    simulated = {f"demo_{erp}": erp for erp in erps() if demo}
    for name in simulated:
        if any((directory / "landing" / name).glob("*")):
            raise ConfigError(f"{directory / 'landing' / name} holds files. Choose a new folder.")
    systems: dict[str, dict[str, Any]] = {name: {"erp": erp} for name, erp in simulated.items()}
    for pair in pairs:
        name, _, erp = pair.partition("=")
        if not erp:
            raise ConfigError(f"--system {pair}: write NAME=ERP, such as sap_eu=sap.")
        if name in systems:
            raise ConfigError(f"--system {pair}: the name '{name}' is given twice.")
        systems[name] = {"erp": erp}
    business = invent()
    create_workspace(directory, systems, as_of=business.today if demo else None, example=example)
    for name, erp in simulated.items():
        write_landing(business, load_dialect(erp), directory / "landing" / name)
    click.echo(f"Made the workspace {directory}.")
    if not (systems or example):
        click.echo("Name your systems under erp_systems in its dbt_project.yml.")
    if pairs or not (demo or example):
        click.echo("Put each system's extracts in landing/<system>/.")
    click.echo("To build, run `erp-medallion run` in it.")


@main.command()
@click.option("--accept", multiple=True, metavar="FILE", help="Land a held or skipped delivery.")
@click.option("--undo", metavar="FILE", help="Put bronze back as it was before a delivery.")
def land(accept: tuple[str, ...], undo: str | None) -> None:
    """Load new files from landing/ into bronze."""
    from erp_medallion.config import load_config
    from erp_medallion.workspace import locked

    config = load_config(Path.cwd())
    with locked(config.directory):
        _fail_if_stopped(_land(config, accept, undo))


@main.command()
def check() -> None:
    """Say what is supplied, what is missing and what gold will hold. Changes nothing."""
    from erp_medallion.check import check_workspace
    from erp_medallion.config import load_config

    refused = check_workspace(load_config(Path.cwd()), click.echo)
    if refused:
        raise DataError(f"Deliveries that would be refused: {refused}. The reasons are above.")


@main.command()
@click.argument("tables", nargs=-1)
@click.option("--sql", is_flag=True, help="Print the SQL that takes the totals in the ERP.")
def reconcile(tables: tuple[str, ...], sql: bool) -> None:
    """Tie source, bronze, silver and gold. Show the bridges of TABLES."""
    from erp_medallion.config import load_config
    from erp_medallion.reconcile.command import print_sql, report
    from erp_medallion.workspace import locked

    config = load_config(Path.cwd())
    with locked(config.directory):
        if sql:
            print_sql(config, click.echo)
        else:
            report(config, tables, click.echo)


@main.command()
@click.option("--full-refresh", is_flag=True, help="Rebuild all but bronze and history.")
def run(full_refresh: bool) -> None:
    """Land new files, then build and test silver and gold."""
    from erp_medallion.build import build
    from erp_medallion.config import load_config
    from erp_medallion.workspace import install_package, locked

    config = load_config(Path.cwd())
    with locked(config.directory):
        stopped = _land(config)
        install_package(config.directory)
        click.echo("Building with dbt. The full log is logs/dbt.log.")
        result = build(config.directory, click.echo, full_refresh=full_refresh)
        if result.failed:
            raise DataError(
                f"The build failed: {result.failed} failed, {result.skipped} skipped, "
                f"{result.passed} passed."
            )
        warned = f", with {result.warnings} warning(s)" if result.warnings else ""
        click.echo(f"Built and tested {result.passed} nodes{warned}.")
        _fail_if_stopped(stopped)


@main.command()
@click.option(
    "--manifest",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Read this compiled manifest.json instead of compiling.",
)
@click.option("--waived", is_flag=True, help="Also list the waived findings, with their reasons.")
def audit(manifest: Path | None, waived: bool) -> None:
    """Check this project's own models against the layer contracts."""
    from erp_medallion.audit.command import audit_directory, show

    report = audit_directory(Path.cwd(), manifest)
    show(report, click.echo, waived=waived)
    if report.findings:
        raise DataError("The audit has findings. Mend each, or waive it under meta.audit_waivers.")


def _land(config: "Config", accept: tuple[str, ...] = (), undo: str | None = None) -> int:
    """Land, and count the deliveries that were refused or held."""
    from erp_medallion.landing.run import land

    report = land(config, say=click.echo, accept=accept, undo=undo)
    click.echo(report.summary())
    return len(report.stopped)


def _fail_if_stopped(stopped: int) -> None:
    if stopped:
        raise DataError(f"Deliveries refused or held: {stopped}. The reasons are above.")
