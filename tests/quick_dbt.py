"""`dbt` with the shortcuts of `run`. The demo and the host project are built without them."""

from pathlib import Path

from erp_medallion.dbt.shortcuts import shortcuts

with shortcuts(Path()):
    from dbt.cli.main import cli

    cli()
