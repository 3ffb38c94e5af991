"""Faults planted in the models themselves, as a careless edit would."""

import pytest

from tests.harness import Workspace
from tests.reconcile.example import SALES

PURCHASES = {
    "ekko": "mandt,ebeln,waers\n100,1,EUR\n100,2,EUR",
    "ekpo": "mandt,ebeln,ebelp,menge,netwr,loekz\n100,1,10,5,50,\n100,2,10,2,20,L",
    "eket": "mandt,ebeln,ebelp,etenr,menge\n100,1,10,1,2\n100,1,10,2,3",
}
EDITS = {
    # A silver filter on a status.
    "staging/sap/stg_sap__ekpo.sql": (
        "\nfrom factored",
        "\nfrom (from factored where loekz is null) as factored",
    ),
    # A join to schedule lines that fans out.
    "intermediate/sap/int_sap__purchase_order_lines.sql": (
        "mandt, ebeln, ebelp\n",
        "mandt, ebeln, ebelp, etenr\n",
    ),
    # Tax added to an amount.
    "intermediate/sap/int_sap__sales_order_lines.sql": (
        "}} as net_amount",
        "}} * 1.1 as net_amount",
    ),
}


@pytest.mark.long
def test_silver_filter_fan_out_and_changed_amount_are_each_named(tmp_path):
    workspace = Workspace(tmp_path)
    workspace.add("eu", "sap", SALES | PURCHASES, exclude_tenants=["001"])
    assert workspace.command("land").status == 0
    for name, (right, wrong) in EDITS.items():
        path = tmp_path / "dbt_packages/erp_medallion/models" / name
        assert path.read_text().count(right) == 1
        path.write_text(path.read_text().replace(right, wrong))
    # Without dbt's tests, of which a grain test would stop the fan-out first.
    built = workspace.dbt("build", "--exclude-resource-type", "test")
    assert built.status == 0, built.output

    result = workspace.command("reconcile")
    assert result.status == 1
    assert [line for line in result.output.splitlines() if line.startswith("eu.")] == [
        "eu.ekpo, tenant 100, bronze to silver, stg_sap__ekpo: rows that are gone, and no "
        "`-- leaves out:` names why (-1 row(s), total -20). Keys: 100|2|10",
        "eu.ekpo, tenant 100, silver to gold, fct_purchase_order_lines: rows that appear more "
        "than once (+1 row(s), total +50). Keys: 100|1|10",
        # A tenth of 100 + 50 - 30 + 700, and the return's turn from +30 to -30.
        "eu.vbap, tenant 100, silver to gold, fct_sales_order_lines: rows whose control value "
        "has changed (total +22). Keys: 100|1|10, 100|1|20, 100|2|10, 100|4|10",
    ]

    workspace.deliver("eu", {"eket": PURCHASES["eket"] + "\n100,2,10,1,2"})
    workspace.command("land")
    assert "eket.csv landed after the last build" in workspace.command("reconcile").output
