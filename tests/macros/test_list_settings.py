import pytest
import yaml
from dbt_common.exceptions import CompilationError

from tests.harness import ROOT


def check(macros, erp, settings):
    registry = yaml.safe_load((ROOT / f"models/staging/{erp}/_{erp}__sources.yml").read_text())
    known = registry["sources"][0]["config"]["meta"]["settings"]
    macros.render(f"{{% do erp_medallion.check_settings({settings}, {known}, 'us') %}}")


@pytest.mark.parametrize(
    ("erp", "setting", "right", "wrong"),
    [
        ("netsuite", "closed_statuses", "SalesOrd:H", "H"),
        ("netsuite", "invoice_types", "CustInvc", "Cash Sale"),
        ("d365", "excluded_sales_types", "0", "Journal"),
        ("d365", "draft_purchase_states", "10", "010"),
        ("m3", "exclude_tenants", "100", "001"),
    ],
)
def test_an_entry_that_could_match_nothing_is_refused(macros, erp, setting, right, wrong):
    check(macros, erp, {setting: [right]})
    with pytest.raises(CompilationError, match=f"us.{setting} cannot hold '{wrong}'"):
        check(macros, erp, {setting: [right, wrong]})
