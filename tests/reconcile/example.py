"""A few hand-made extracts, and a way to read their bridges."""

import shutil
from dataclasses import replace

from erp_medallion.reconcile import reconcile
from erp_medallion.workspace.config import load_config
from tests.harness import Warehouse

VBAK = """
    mandt,vbeln,vbtyp,waerk,audat
    100,1,C,EUR,20260105
    100,2,H,EUR,20260106
    100,3,B,EUR,20260107
    100,4,C,JPY,20260108
    001,1,C,EUR,20260105
"""
# An order of 100 and 50, a return of 30, a quotation of 400, 700 yen stored as 7.00, an amount that
# is no number, a line without its number, and a line of the client that is left out of gold.
VBAP = """
    mandt,vbeln,posnr,kwmeng,netwr,waerk
    100,1,10,1,100.00,EUR
    100,1,20,1,50.00,EUR
    100,1,30,1,n/a,EUR
    100,2,10,1,30.00,EUR
    100,3,10,1,400.00,EUR
    100,4,10,1,7.00,JPY
    100,,10,1,9.00,EUR
    001,1,10,1,11.00,EUR
"""
SALES = {"vbak": VBAK, "vbap": VBAP, "tcurx": "currkey,currdec\nJPY,0"}


def bridge(warehouse, system, table, step, tenant=None, target=None):
    """Each line's label, rows and total; a start or an end is shown by its kind."""
    where = {"source_system": system, "table_name": table, "step": step}
    where |= {name: value for name, value in [("tenant", tenant), ("target", target)] if value}
    return [
        (
            line.line_kind if line.line_kind != "cause" else line.label,
            line.row_count,
            line.control_total,
        )
        for line in warehouse.rows("audit.reconciliation", "target, tenant, position", **where)
    ]


def about(result, system):
    return [message for message in result.unexplained if message.startswith(f"{system}.")]


class Copy(Warehouse):
    """A built workspace that a test may spoil."""

    def __init__(self, workspace, directory):
        super().__init__(directory / "warehouse.duckdb")
        self.directory = directory
        for name in ("warehouse.duckdb", "dbt_project.yml", "profiles.yml"):
            shutil.copy(workspace.directory / name, directory)
        (directory / "target").mkdir()
        for name in ("target/manifest.json", "target/compiled"):
            (directory / name).symlink_to(workspace.directory / name)

    def execute(self, sql):
        with self.connect(read_only=False) as connection:
            connection.execute(sql)

    def reconcile(self, *only, **arguments):
        """Of the systems that are named, which is quicker, or else of all."""
        config = load_config(self.directory)
        systems = {name: config.systems[name] for name in only or config.systems}
        return reconcile(replace(config, systems=systems), **arguments)
