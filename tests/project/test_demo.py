"""What `make demo` does, in a copy of the clone."""

import shutil
import sys

import pytest

from erp_medallion.simulator.dialect import erps, load_dialect
from erp_medallion.simulator.invent import invent
from erp_medallion.simulator.seeds import LINES, SEED
from tests.harness import ROOT, Warehouse, call, dbt
from tests.oracle import differences


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    directory = tmp_path_factory.mktemp("clone")
    for name in ("macros", "models", "seeds", "snapshots", "tests/dbt"):
        shutil.copytree(ROOT / name, directory / name)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(ROOT / name, directory)
    return directory


@pytest.fixture(scope="module")
def built(clone):
    return dbt("build", cwd=clone)


def test_plain_dbt_build_passes_with_no_warning(built):
    assert built.status == 0, built.output
    assert "WARN=0 ERROR=0 SKIP=0" in built.output
    assert "warning" not in built.output.lower()
    assert "not supplied" not in built.output


@pytest.mark.parametrize("erp", erps())
def test_every_erp_gives_the_one_business(clone, built, erp):
    with Warehouse(clone / "warehouse.duckdb").connect() as connection:
        assert differences(connection, erp, invent(LINES, SEED), load_dialect(erp)) == []


def test_figures_are_printed_for_every_erp(clone, built):
    printed = call(sys.executable, "-m", "erp_medallion.demo", cwd=clone)
    assert printed.status == 0, printed.output
    assert [erp for erp in erps() if erp not in printed.output] == []
