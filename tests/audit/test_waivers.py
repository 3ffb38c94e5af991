import pytest

from tests.audit.manifests import model, report

SQL = "select netwr / 100 as a from @stg_sap__vbap"
BUILT = {"intermediate.int_mine": {"a": "DOUBLE"}}
CENTS = {"rule": "gold_rescales", "reason": "The board reads hundreds."}


def audited(waivers, sql=SQL, built=BUILT):
    meta = {"grain": ["a"], "audit_waivers": waivers}
    return report(model("int_mine", sql, meta=meta), built=built)


def rules(result):
    return [finding.rule for finding in result.findings]


def test_a_finding_has_its_rule_its_place_and_a_fix():
    assert [str(finding) for finding in audited([]).findings] == [
        "models/intermediate/int_mine.sql: gold_rescales in int_mine, at select\n"
        "  `netwr / 100` moves a decimal point.\n"
        "  Fix: Scale it once, in silver, with the ERP's own macro."
    ]


def test_a_waived_finding_is_kept_with_its_reason():
    result = audited([CENTS])
    assert result.findings == []
    assert [(finding.rule, reason) for finding, reason in result.waived] == [tuple(CENTS.values())]


def test_a_waiver_with_a_place_covers_only_that_place():
    sql = "with early as (select netwr, netwr / 10 as b from @stg_sap__vbap) "
    result = audited([CENTS | {"at": "early"}], sql + "select netwr / 100 as a from early")
    assert [(each.rule, each.at) for each in result.findings] == [("gold_rescales", "select")]


def test_a_waiver_that_matches_nothing_is_a_finding_once_the_model_is_built():
    mended = SQL.replace(" / 100", "")
    assert rules(audited([CENTS], mended)) == ["stale_waiver"]

    unbuilt = audited([CENTS], mended, built={})
    assert (unbuilt.findings, unbuilt.not_built) == ([], ["int_mine"])


@pytest.mark.parametrize(
    ("waivers", "problem"),
    [
        ([{"rule": "gold_rescales"}], "gives no reason"),
        ([CENTS | {"reason": " "}], "gives no reason"),
        ([CENTS | {"rule": "gold_rescale"}], "The nearest is 'gold_rescales'"),
        ([CENTS | {"column": "a"}], "no `column`"),
        (["gold_rescales"], "not a list of mappings"),
        (CENTS, "not a list of mappings"),
    ],
)
def test_a_bad_waiver_is_named_and_waives_nothing(waivers, problem):
    result = audited(waivers)
    assert rules(result) == ["bad_waiver", "gold_rescales"]
    assert problem in result.findings[0].problem


def test_a_packages_models_are_traced_but_not_judged():
    theirs = model("sales", "select netwr / 100 as a, netwr from @stg_sap__vbap", package="other")
    mine = model("int_mine", "select netwr / 10 as a from @sales", meta={"grain": ["a"]})
    found = report(theirs, mine).findings
    assert [(finding.model, finding.rule) for finding in found] == [("int_mine", "gold_rescales")]
