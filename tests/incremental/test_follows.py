"""A model that is followed is joined only by the key that `follows` names.

Joined in any other way, a change to it would leave old values in rows that were not made again.
A model that is read but not followed needs no check: any change to it rebuilds all rows.
"""

import json

import pytest
import sqlglot
from sqlglot import exp


def uses_of(query, model):
    """Where the query reads a model, by its own name or through a CTE that only imports it."""
    tables = list(query.find_all(exp.Table))
    uses = [table for table in tables if table.db and table.name == model]
    for table in list(uses):
        cte = table.find_ancestor(exp.CTE)
        if cte and cte.this == exp.select("*").from_(table.copy()):
            uses.remove(table)
            uses += [other for other in tables if not other.db and other.name == cte.alias]
    return uses


def is_joined_by(query, table, its_column, own_column):
    on = table.parent.args.get("on")
    conditions = list(on.flatten()) if isinstance(on, exp.And) else [on]
    its_key = exp.column(its_column, table.alias_or_name)
    # A header is joined before the row is converted, by the conversion itself.
    conversions = [each.this for each in query.find_all(exp.Alias) if each.alias == own_column]
    return any(
        one == its_key and (other.name == own_column or other in conversions)
        for condition in conditions
        if isinstance(condition, exp.EQ)
        for one, other in [(condition.left, condition.right), (condition.right, condition.left)]
    )


def wrongly_followed(sql, follows):
    query = sqlglot.parse_one(sql, read="duckdb")
    wrong = []
    for model, key in follows.items():
        columns = [key, key] if isinstance(key, str) else key
        uses = uses_of(query, model)
        if not uses or not all(is_joined_by(query, table, *columns) for table in uses):
            wrong.append(model)
    return wrong


def test_every_followed_model_is_joined_by_its_key(demo):
    nodes = json.loads((demo.directory / "target/manifest.json").read_text())["nodes"]
    wrong = {
        node["name"]: wrongly_followed(node["compiled_code"], follows)
        for node in nodes.values()
        if (follows := node["config"]["meta"].get("follows"))
    }
    assert {"stg_sap__vbap", "stg_jde__f4211", "stg_d365__salesline"} <= set(wrong)
    assert {name: models for name, models in wrong.items() if models} == {}


@pytest.mark.parametrize(
    "rest",
    [
        "",
        "left join items on line.parent = items.item",
        "left join items on line.item = items.item or line.parent = items.item",
        "left join items on line.item = items.item join items as kit on line.kit = kit.item",
        "where line.kit in (select item from items)",
    ],
)
def test_a_model_that_is_read_in_another_way_is_found(rest):
    sql = "with items as (select * from silver.masters) select line.item from line "
    follows = {"masters": "item"}
    assert wrongly_followed(sql + "left join items on line.item = items.item", follows) == []
    assert wrongly_followed(sql + rest, follows) == ["masters"]
