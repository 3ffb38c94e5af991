"""`contracts` in a workspace, and a dbt model version beside the old table."""

import sys

import pytest
import yaml

from tests.harness import Workspace, call

pytestmark = pytest.mark.long


def command(workspace, *arguments):
    """Unlike Workspace.command, this hides no ERP from dbt."""
    return call(sys.executable, "-m", "erp_medallion", *arguments, cwd=workspace.directory)


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("contracts"))
    workspace.add(
        "erp",
        "sap",
        {"mara": "MANDT,MATNR,MEINS,ZZCOLOUR\n100,A,ST,red"},
        custom_columns={"dim_item": {"colour": {"field": "zzcolour", "type": "text"}}},
    )
    workspace.configure()
    # As for a user, it is `run` that hides the other ERPs.
    (workspace.directory / "dbt_packages/erp_medallion/.dbtignore").unlink()
    result = command(workspace, "run")
    assert result.status == 0, result.output
    return workspace


def test_other_erps_and_the_users_own_columns_are_no_change(workspace):
    assert workspace.row("gold.dim_item", item_number="A").colour == "red"
    result = command(workspace, "contracts")
    assert result.status == 0, result.output
    assert "holds" in result.output and "Not in use here" in result.output


def add_version(workspace, model, properties, old_sql, new_sql, columns=None):
    """The steps of docs/contracts.md."""
    models = workspace.directory / "dbt_packages/erp_medallion/models"
    (sql,) = models.rglob(f"{model}.sql")
    assert old_sql in sql.read_text()
    sql.with_stem(f"{model}_v2").write_text(sql.read_text().replace(old_sql, new_sql))

    (path,) = models.rglob(properties)
    content = yaml.safe_load(path.read_text())
    (entry,) = [entry for entry in content["models"] if entry["name"] == model]
    entry["latest_version"] = 1
    entry["versions"] = [
        {"v": 1, "config": {"alias": model}},
        {"v": 2, **({"columns": columns} if columns else {})},
    ]
    path.write_text(yaml.safe_dump(content))


def test_a_new_model_version_builds_beside_the_old_and_breaks_nothing(workspace):
    add_version(workspace, "stg_sap__mara", "_sap__models.yml", "as ean11", "as barcode")
    add_version(
        workspace,
        "dim_site",
        "dim_site.yml",
        "{{ dimension('site') }}",
        "select * exclude (country), country as country_code from ({{ dimension('site') }})",
        [
            {"include": "all", "exclude": ["country"]},
            {"name": "country_code", "data_type": "string"},
        ],
    )
    selected = ["stg_sap__mara", "dim_site", "fct_shipments"]
    built = workspace.dbt("build", "--select", *selected, every_erp=True)
    assert built.status == 0, built.output
    assert "PASS erp_medallion_declared_keys_dim_site_v2" in built.output

    result = command(workspace, "contracts")
    assert result.status == 1
    assert result.output.splitlines()[:-1] == [
        "added     gold.dim_site_v2: new table",
        "added     silver.stg_sap__mara_v2: new table",
    ]

    with workspace.connect(read_only=False) as connection:
        connection.execute("update gold.dim_site_v2 set site_key = -1")
        connection.execute("insert into gold.dim_site_v2 from gold.dim_site_v2")
    tested = workspace.dbt("test", "--select", "dim_site", every_erp=True)
    assert "FAIL 1 erp_medallion_declared_keys_dim_site_v2" in tested.output
    assert "PASS erp_medallion_declared_keys_dim_site_v1" in tested.output
