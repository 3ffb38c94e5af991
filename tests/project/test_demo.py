"""What `make demo` does, in a copy of the clone."""

import sys

import pytest

from erp_medallion.simulator.dialect import erps, load_dialect
from erp_medallion.simulator.invent import invent
from erp_medallion.simulator.seeds import LINES, SEED
from tests.harness import call
from tests.oracle import differences


def test_plain_dbt_build_passes_with_no_warning(demo):
    assert demo.result.status == 0, demo.result.output
    assert "WARN=0 ERROR=0 SKIP=0" in demo.result.output
    assert "warning" not in demo.result.output.lower()
    assert "not supplied" not in demo.result.output


@pytest.mark.parametrize("erp", erps())
def test_every_erp_gives_the_one_business(demo, erp):
    with demo.connect() as connection:
        assert differences(connection, erp, invent(LINES, SEED), load_dialect(erp)) == []


def test_today_is_the_last_day_of_the_business(demo):
    today = demo.row("gold.rpt_decisions", switch_name="erp_as_of_date").switch_value
    assert today == str(invent(LINES, SEED).today)


def test_figures_are_printed_for_every_system_that_sells(demo):
    printed = call(sys.executable, "-m", "erp_medallion.demo", cwd=demo.directory)
    assert printed.status == 0, printed.output
    sellers = demo.query("select distinct source_system from gold.fct_sales_order_lines")
    assert sellers
    # The web shop has no deliveries to score.
    expected = {name: 2 if name == "commerce" else 3 for (name,) in sellers}
    assert {name: printed.output.count(f" {name} ") for name in expected} == expected
