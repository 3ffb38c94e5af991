"""Each kind of check fails on bad data, names the rows, and stops what comes after it.

The faults are planted in the rows of a copy of the demo's build.
"""

import re
import shutil

import pytest

from tests.harness import Warehouse, quick_dbt

pytestmark = pytest.mark.long

SILVER = {
    "stg_sap__vbep": """
        alter table silver.stg_sap__vbep alter edatu type varchar;
        update silver.stg_sap__vbep set vbeln = '12', source_record_key = '100|12|10|1'
        where rowid = 0""",
    "stg_sap__marc": "alter table silver.stg_sap__marc alter lvorm type varchar",
    "stg_netsuite__vendor": "alter table silver.stg_netsuite__vendor alter isinactive type varchar",
    "stg_sap__t001l": "update silver.stg_sap__t001l set lgobe = ' Yard '",
    "stg_sap__eket": """
        update silver.stg_sap__eket
        set ebelp = null, source_record_key = '100|45|10|1', source_file = 'eket.csv'
        where rowid = 0""",
}
GOLD = {
    "fct_shipments": "update gold.fct_shipments set item_key = 999999 where source_system = 'sap'",
    "fct_invoice_lines": """
        update gold.fct_invoice_lines set invoice_date_key = 20230230
        where source_system = 'sap'""",
    "fct_receipts": """
        insert into gold.fct_receipts from gold.fct_receipts where source_system = 'sap' limit 1""",
    "dim_site": "insert into gold.dim_site from gold.dim_site limit 1",
    "fct_inventory_movements": """
        update gold.fct_inventory_movements set movement_category = 'teleport'""",
    "int_sales_order_lines": """
        update intermediate.int_sales_order_lines set line_number = null
        where source_system = 'sap'""",
    "int_items": """
        insert into intermediate.int_items
        from intermediate.int_items where source_system = 'sap' limit 1""",
}
# Nothing but its folder puts this model under a contract.
RETYPED = {
    "fct_retyped.sql": "select 1.5::double as quantity",
    "fct_retyped.yml": """
        models:
          - {name: fct_retyped, columns: [{name: quantity, data_type: "decimal(28,6)"}]}""",
}


@pytest.fixture(scope="module")
def copy(demo, tmp_path_factory):
    directory = tmp_path_factory.mktemp("contracts")
    unused = shutil.ignore_patterns("logs", "compiled", "run", "*.json")
    shutil.copytree(demo.directory, directory, ignore=unused, dirs_exist_ok=True)
    return Warehouse(directory / "warehouse.duckdb")


def after(copy, faults, *command):
    with copy.connect(read_only=False) as connection:
        connection.execute(";".join(faults))
    result = quick_dbt(*command, cwd=copy.path.parent)
    assert result.status == 1, result.output
    return result.output


@pytest.fixture(scope="module")
def tested(copy):
    faults = SILVER | GOLD
    only_their_own = ("--indirect-selection", "cautious")
    return after(copy, faults.values(), "test", *only_their_own, "--select", *faults)


@pytest.fixture(scope="module")
def rebuilt(copy):
    for name, text in RETYPED.items():
        (copy.path.parent / "models/marts" / name).write_text(text)
    faults = [
        """
        insert into bronze_sap.kna1 (mandt, kunnr, name1)
        values ('100', '42', 'One'), ('100', '0000000042', 'Other')""",
        "drop table history.customer_history",
    ]
    selected = ("stg_sap__kna1+,+customer_history", "fct_retyped")
    return after(copy, faults, "build", "--select", *selected)


@pytest.mark.parametrize(
    "line",
    [
        "vbeln holds a raw value; edatu was not converted to date, sap, vbep, 100|12|10|1",
        "lvorm was not converted to boolean, sap, marc, 100|",
        "isinactive was not converted to boolean, netsuite, vendor, ",
        "lgobe is padded with blanks, sap, t001l",
        "ebelp is null, sap, eket, 100|45|10|1, eket.csv",
        "item_key is not in dim_item, sap, lips",
        "invoice_date_key is not in dim_date, sap, vbrp",
        "2 rows share one (source_system, source_table, source_record_key), sap, ekbe",
        "dim_site breaks its contract",
        "teleport",
        "line_number is null, sap, vbap",
        "2 rows share one (source_system, id_scope, item_id), sap, mara",
    ],
)
def test_a_check_names_the_rule_and_the_row(tested, line):
    assert line in tested


def test_each_fault_fails_one_check(tested):
    assert f"ERROR={len(SILVER | GOLD)} " in tested


def test_a_broken_grain_never_reaches_a_snapshot(copy, rebuilt):
    named = "2 rows share one (source_system, mandt, kunnr), sap, kna1, 100|0000000042 and 100|42"
    assert named in rebuilt
    assert "SKIP relation history.customer_history" in rebuilt
    assert copy.rows("information_schema.tables", table_name="customer_history") == []


def test_a_gold_column_of_another_type_stops_its_model(rebuilt):
    assert re.search(r"quantity .* DOUBLE .* data type mismatch", rebuilt)
