"""Named conditions, on hand-made compiled SQL."""

from dataclasses import replace

import duckdb
import pytest

from erp_medallion.core.errors import ConfigError
from erp_medallion.reconcile.decisions import Routes
from erp_medallion.reconcile.layers import Layers
from erp_medallion.reconcile.project import Model

TRACE = frozenset({"source_system", "source_table", "source_record_key"})


def model(tmp_path, name, sql=""):
    (tmp_path / name).write_text(sql)
    return Model(name, ("s", name), f"s.{name}", TRACE, {}, False, frozenset(), tmp_path / name)


@pytest.fixture
def left_out(tmp_path):
    """The label of each row, of those numbered 1 to 4, that a model leaves out by name."""
    connection = duckdb.connect()
    connection.execute(
        """
        create schema s;
        create table s.lines as
        select 'eu' as source_system, 'lines' as source_table, n::text as source_record_key, n, kind
        from (values (1, 'order'), (2, 'quote'), (3, 'draft'), (4, null)) as t (n, kind)
        """
    )

    def run(sql):
        lines, fact = model(tmp_path, "lines"), model(tmp_path, "fact", sql)
        routes = Routes([lines, fact]).into(fact, lambda each: each is lines)
        decisions = [each for route in routes for each in route.decisions]
        return {row[2]: row[3] for d in decisions for row in connection.execute(d.sql).fetchall()}

    return run


def test_row_takes_the_name_of_the_first_condition_that_it_fails(left_out):
    assert left_out(
        """
        select * from s.lines
        where
            -- leaves out: the customer's {{ quotes }}
            kind <> 'quote'
            -- leaves out: all but the first
            -- A remark may stand between.
            and n = 1
        """
    ) == {
        "2": "the customer's {{ quotes }}",
        "3": "all but the first",
        "4": "the customer's {{ quotes }}",
    }


def test_name_does_not_cover_a_condition_added_after_it(left_out):
    sql = "select * from s.lines\n-- leaves out: the second\nwhere n <> 2 and n <> 3"
    assert left_out(sql) == {"2": "the second"}


def test_condition_in_a_joined_step_explains_nothing(left_out):
    assert not left_out(
        """
        with quotes as (
            select * from s.lines
            -- leaves out: all but quotes
            where kind = 'quote'
        )
        select lines.* from s.lines as lines inner join quotes on lines.n = quotes.n
        """
    )


def test_conditions_are_followed_through_steps_unions_and_subqueries(left_out):
    assert left_out(
        """
        with
        lines as (
            select * from s.lines
            -- leaves out: the first
            where n > 1
        ),
        kept as (
            select * from (
                with own as (select * from lines)
                select own.* from own left join lines as later on own.n + 1 = later.n
                -- leaves out: the last
                where later.n is not null
            ) as inner_rows
        )
        select * from s.lines where false
        union all
        select * from kept
        """
    ) == {"1": "the first", "4": "the last"}


@pytest.mark.parametrize(
    "sql",
    [
        "select * from s.lines\n-- leaves out: some\nwhere n = 1 or n = 2",
        "select * from s.lines where (n = 1\n-- leaves out: some\nand n = 2)",
        "select *\n-- leaves out: some\nfrom s.lines",
    ],
)
def test_comment_that_names_no_whole_condition_is_refused(left_out, sql):
    with pytest.raises(ConfigError, match="`-- leaves out:` comment"):
        left_out(sql)


def test_model_that_asks_to_be_compared_and_cannot_be_is_not_passed_over(tmp_path):
    fact = replace(model(tmp_path, "fct_mine"), columns={"source_system"}, meta={"reconcile": True})
    with pytest.raises(ConfigError, match="fct_mine has `reconcile: true`, but its rows cannot"):
        Layers(None, [fact], {})


def test_table_that_is_only_joined_gives_no_rows(tmp_path):
    both = model(
        tmp_path,
        "both",
        """
        with
        own as (select id, 'zrebate' as source_table from bronze_eu.zrebate),
        names as (select id, 'kna1' as source_table from bronze_eu.kna1)
        select own.* from own left join names using (id)
        """,
    )
    assert Routes([both]).tables_of(both) == {"zrebate"}


def test_case_is_put_back_whatever_its_words_look_like(left_out):
    assert left_out(
        """
        with lines as (
            select *, case when kind = 'it''s the end' then 0 -- in this case
                else case when n > 2 then n end end as "end"
            from s.lines
        )
        select * from lines
        -- leaves out: the small
        where case when lines.end > 0 then true end
        """
    ) == {"1": "the small", "2": "the small"}
