"""What each rule reaches, in a small graph."""

from dataclasses import replace

import pytest

from erp_medallion.stale.inputs import Inputs
from erp_medallion.stale.memory import Known, LastBuild
from erp_medallion.stale.rules import find_stale

THEN = Inputs({}, {"vbap": "1", "kna1": "1"}, "2026-03-20")
TABLE = Known("", "erp_medallion", [], None, True, [], False, "", False, None)
NODES = {
    "lines": replace(TABLE, tables=["vbap"]),
    "view": replace(TABLE, parents=["lines"], holds_rows=False),
    "fact": replace(TABLE, parents=["view"]),
    "overdue": replace(TABLE, parents=["fact"], holds_rows=False, reads_day=True),
    "customers": replace(TABLE, tables=["kna1"]),
}


def test_a_delivery_reaches_through_a_view_that_is_not_made_again():
    now = replace(THEN, rows={"vbap": "2", "kna1": "1"})
    stale = find_stale(LastBuild("", THEN, NODES, [], 0), now)
    assert (stale.reached, stale.to_run) == (NODES.keys() - {"customers"}, {"lines", "fact"})


def test_a_new_day_makes_a_view_again():
    now = replace(THEN, day="2026-03-21")
    assert find_stale(LastBuild("", THEN, NODES, [], 0), now).to_run == {"overdue"}


@pytest.mark.parametrize("change", [{"is_due": True}, {"package": "workspace"}])
def test_an_unfinished_model_or_a_users_makes_all_that_reads_it_again(change):
    nodes = NODES | {"lines": replace(NODES["lines"], **change)}
    stale = find_stale(LastBuild("", THEN, nodes, [], 0), THEN)
    assert stale.to_run == NODES.keys() - {"customers"}
