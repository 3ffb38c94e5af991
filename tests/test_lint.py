"""Lints the files that `sqlfluff lint` must skip, since only dbt knows their outer tag."""

import re

import pytest
from sqlfluff.core import FluffConfig, Linter

from tests.harness import ROOT

FILES = [*(ROOT / "snapshots").glob("*.sql"), *(ROOT / "macros").rglob("*_materialization.sql")]


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: path.stem)
def test_what_is_inside_the_tag_passes(path):
    sql = re.sub(r"\{% snapshot \w+ %\}", "{% if true %}", path.read_text(encoding="utf-8"))
    sql = re.sub(r"\{% materialization .*? %\}", "{% macro stub() %}", sql)
    sql = sql.replace("endsnapshot", "endif").replace("endmaterialization", "endmacro")
    found = Linter(config=FluffConfig.from_path(str(path))).lint_string(sql).get_violations()
    assert not found, "\n".join(f"line {each.line_no}: {each.desc()}" for each in found)
