"""The wheel, installed outside the checkout, on extracts that nobody here wrote."""

import ast
import csv
import json
import re
import shutil
import sys
import tomllib
from decimal import Decimal
from importlib.metadata import packages_distributions

import pytest
import yaml

from tests.harness import ROOT, Warehouse, call, outside_data
from tests.identities.identities import broken

SYSTEMS = {
    "sap_currency": {"erp": "sap"},
    "sap_fivetran": {"erp": "sap", "feed": "fivetran"},
    "netsuite_fivetran": {"erp": "netsuite", "feed": "fivetran"},
}


@pytest.fixture(scope="module")
def command(installed):
    return lambda *arguments, cwd: call("erp-medallion", *arguments, cwd=cwd, env=installed)


def test_wheel_brings_the_dbt_project_and_not_the_demo(command, tmp_path):
    assert command("init", "work", "--system", "erp=sap", cwd=tmp_path).status == 0
    package = tmp_path / "work/dbt_packages/erp_medallion"
    assert (package / "models/marts/shared/dim_date.sql").is_file()
    assert [path.name for path in (package / "seeds").iterdir()] == ["codes"]
    # The lock is read first, so this message shows that it was found.
    assert "Build first" in command("contracts", cwd=tmp_path / "work").output


def test_only_the_modules_that_need_an_extra_import_it():
    script = (
        "import sys, erp_medallion.pipeline.run, erp_medallion.extract.request;"
        "print({'deltalake', 'pyiceberg', 'sqlalchemy'} & set(sys.modules))"
    )
    assert call(sys.executable, "-c", script, cwd=ROOT).output == "set()\n"


def test_every_library_that_the_command_imports_is_installed_with_it_or_an_extra():
    """The tests' own environment would hide one that is missing."""
    imported = {
        name.partition(".")[0]
        for path in (ROOT / "scripts").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0)
        for name in ([node.module] if hasattr(node, "module") else [x.name for x in node.names])
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    (everything,) = extras["all"]
    named = re.search(r"\[(.*)]", everything)[1].split(",")
    assert set(named) == extras.keys() - {"all", "dev"}
    listed = [*project["dependencies"], *(each for name in named for each in extras[name])]
    required = {re.match(r"[\w-]+", each)[0] for each in listed}
    provided = {
        module
        for module, names in packages_distributions().items()
        if required & {name.lower().replace("_", "-") for name in names}
    }
    assert imported - sys.stdlib_module_names - provided - {"erp_medallion"} == set()


@pytest.fixture(scope="module")
def warehouse(command, tmp_path_factory):
    folders = {name: outside_data(name.replace("_", "-")) for name in SYSTEMS}
    directory = tmp_path_factory.mktemp("real extracts")
    assert command("init", ".", cwd=directory).status == 0
    project = yaml.safe_load((directory / "dbt_project.yml").read_text())
    project["vars"]["erp_systems"] = SYSTEMS
    (directory / "dbt_project.yml").write_text(yaml.safe_dump(project))
    for name, folder in folders.items():
        (directory / "landing" / name).mkdir()
        for path in folder.iterdir():
            shutil.copyfile(path, directory / "landing" / name / path.name)

    # These samples have lines without their headers. One `accept` is all that it takes.
    assert command("run", cwd=directory).status == 1
    assert command("accept", "--reason", "A sample.", cwd=directory).status == 0
    result = command("run", cwd=directory)
    assert result.status == 0, result.output
    return Warehouse(directory / "warehouse.duckdb")


@pytest.mark.long
def test_real_sap_rates(warehouse):
    with outside_data("sap-currency-expected.csv").open() as file:
        expected = {tuple(row[:5]): Decimal(row[5]) for row in list(csv.reader(file))[1:]}
    found = {
        (r.tenant, r.rate_type, r.from_currency, r.to_currency, str(r.valid_from)): r.rate
        for r in warehouse.rows("gold.fct_exchange_rates", source_system="sap_currency")
    }
    assert (len(found), len(expected)) == (12_239, 6_614)
    assert {key for key, rate in found.items() if rate is not None} == set(expected)
    for key, rate in expected.items():
        assert abs(found[key] - rate) <= max(rate / 10**6, Decimal("1e-10")), key
    counted = warehouse.row("audit.fault_counts", source_system="sap_currency")
    assert (counted.kind, counted.row_count) == ("missing_rate", 5_625)


@pytest.mark.long
def test_real_sap_connector_rows(warehouse):
    lines = warehouse.rows("gold.fct_purchase_order_lines", source_system="sap_fivetran")
    assert sum(line.ordered_quantity for line in lines) == 196
    assert [(x.supplier_key, x.currency, x.net_amount) for x in lines] == [(-1, None, None)] * 3
    total = warehouse.query("select sum(netwr::decimal(13, 2)) from bronze_sap_fivetran.ekpo")
    assert total == [(Decimal("117065.30"),)]

    assert len(warehouse.rows("gold.dim_customer", source_system="sap_fivetran")) == 3
    assert len(warehouse.rows("gold.dim_supplier", source_system="sap_fivetran")) == 3
    companies = warehouse.rows("gold.dim_company", "tenant", source_system="sap_fivetran")
    assert [(c.tenant, c.company_number) for c in companies] == [
        ("000", "3000"),
        ("800", "3000"),
        ("811", "3000"),
    ]


@pytest.mark.long
def test_real_netsuite_connector_rows(warehouse):
    counts = {"transaction": 3, "transactionline": 5, "item": 3, "customer": 5, "vendor": 4}
    counts |= {"subsidiary": 2, "currency": 3, "location": 3}
    assert {t: len(warehouse.rows(f"silver.stg_netsuite__{t}")) for t in counts} == counts
    assert len(warehouse.rows("silver.stg_netsuite__transactionline", id=5)) == 3
    left_out = warehouse.row("audit.gaps", source_system="netsuite_fivetran", kind="left_out")
    assert left_out.row_count == 5
    assert len(warehouse.rows("gold.dim_item", source_system="netsuite_fivetran")) == 3


@pytest.mark.long
def test_the_report_says_what_the_real_extracts_lack(warehouse):
    directory = warehouse.path.parent
    facts = json.loads((directory / "reports/latest.json").read_text())
    assert facts["verdict"] == "published"
    for system in SYSTEMS:
        delivered = {path.stem.lower() for path in (directory / "landing" / system).iterdir()}
        tables = [row for row in facts["coverage"] if row["source_system"] == system]
        assert len(tables) > len(delivered)
        for row in tables:
            assert (row["status"] == "supplied") == (row["table_name"] in delivered), row

    faults = {
        (each["source_system"], each["kind"], each["table_name"]): each["row_count"]
        for each in facts["faults"]
    }
    assert faults["sap_currency", "missing_rate", "fct_exchange_rates"] == 5_625
    assert faults["sap_fivetran", "missing_header", "ekpo"] == 3
    assert faults["netsuite_fivetran", "left_out", "transactionline"] == 5
    # Nobody supplied the source's own totals.
    statuses = {x["status"] for x in facts["reconciliation"] if x["step"] == "source to bronze"}
    assert statuses == {"not checked against the source"}
    assert "report" not in [warning["kind"] for warning in facts["warnings"]]


@pytest.mark.long
def test_the_identities_hold_in_the_real_extracts(warehouse):
    with warehouse.connect() as connection:
        assert broken(connection) == {}
