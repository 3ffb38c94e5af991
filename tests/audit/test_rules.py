"""Each rule finds what it should, passes what it should, and is in the manual."""

import re

import pytest

from erp_medallion.audit.run import RULES
from tests.audit.cases import CASES
from tests.audit.manifests import report
from tests.harness import ROOT


def each(side):
    return [
        pytest.param(rule, *one, id=f"{rule}-{number}")
        for rule, sides in CASES.items()
        for number, one in enumerate(sides[side], 1)
    ]


@pytest.mark.parametrize(("rule", "nodes", "options"), each(0))
def test_a_model_that_breaks_the_rule_is_found(rule, nodes, options):
    assert rule in {finding.rule for finding in report(*nodes, **options).findings}


@pytest.mark.parametrize(("rule", "nodes", "options"), each(1))
def test_a_near_miss_is_read_and_passes(rule, nodes, options):
    findings = report(*nodes, **options).findings
    assert [finding for finding in findings if finding.rule in (rule, "unreadable_sql")] == []


def test_every_rule_has_both_and_is_documented_with_its_basis():
    assert {rule for rule, sides in CASES.items() if all(sides)} == set(RULES)
    page = (ROOT / "docs/audit.md").read_text()
    assert set(re.findall(r"(?m)^\| `(\w+)` \|.*\| (?:Practice|Ours)", page)) == set(RULES)
