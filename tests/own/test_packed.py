"""Key and value pairs that spill over numbered columns."""

import re
from decimal import Decimal

import pytest
from dbt_common.exceptions import CompilationError

from tests.conftest import LINEAGE

OTHERS = ", ".join(f"null as {name}" for name in LINEAGE.split()[2:])
ROWS = f"""
    with t as (
        select
            's' as source_system, 't' as source_table, unnest(range(len($1))) as source_record_key,
            {OTHERS}, unnest($1::varchar[]) as x1, unnest($2::varchar[]) as x2
    )
"""


def query(macros, sql, rows):
    return macros.query(ROWS + sql, *map(list, zip(*rows, strict=True)))


def call(macro, arguments):
    return (
        f"{{{{ erp_medallion.{macro}('t', erp_medallion.numbered_columns('x', 2), {arguments}) }}}}"
    )


@pytest.mark.parametrize(
    ("first", "second", "arguments", "value"),
    [
        ("A=1;KEY=12", "50;B=2", "", "1250"),
        ("A=1;K", "EY=x", "", "x"),
        (None, "KEY=x", "", "x"),
        ("KEY=High ", "Street", "", "High Street"),
        ("KEY=High", "Street", "width=9", "High Street"),
        ("KEY=Highs", "treet", "width=9", "Highstreet"),
        ("A=1;\r\n key = x \r\n;", None, "", "x"),
        ("KEY=a=b", None, "", "a=b"),
        ("KEY=1;KEY=2", None, "", "1"),
        ("KEY=two\nlines", None, "", "two\nlines"),
        ("MONKEY=1;KEYS=2;A=KEY=3", None, "", None),
        ("KEY=;A=1", None, "", None),
        (None, None, "", None),
        ("A.1|KEY.a;b=c|B.2", None, "pair_separator='|', value_separator='.'", "a;b=c"),
        ("A'1\\KEY'x\\", None, r"""pair_separator='\\', value_separator="'" """, "x"),
        ("A:=1~", "~KEY:=a~b", "pair_separator='~~', value_separator=':='", "a~b"),
        ("A 1\r\nKEY a b\r\n", None, r"pair_separator='\n', value_separator=' '", "a b"),
    ],
)
def test_a_field_is_read_out(macros, first, second, arguments, value):
    fields = call("packed_fields", "{'field': 'KEY'}, " + arguments)
    assert query(macros, f"select field from ({fields})", [(first, second)]) == [(value,)]


def test_a_key_is_text_and_no_pattern(macros):
    fields = call("packed_fields", """{'field': "A.(it's)"}""")
    rows = [("Ax(it's)=1;A.(it's)=2", None)]
    assert query(macros, f"select field from ({fields})", rows) == [("2",)]


def test_a_field_converts_and_its_fault_has_its_name(macros):
    sql = f"""
        select {{{{ erp_medallion.convert_decimal('p.rent') }}}},
            {{{{ erp_medallion.lineage('p') }}}}
        from ({call("packed_fields", "{'rent': 'RENT'}")}) as p order by source_record_key
    """
    found = query(macros, sql, [("RENT=12", ".50"), ("RENT=ask", None), ("A=1", None)])
    assert [(row[0], row[-1]) for row in found] == [
        (Decimal("12.5"), None),
        (None, "rent=ask"),
        (None, None),
    ]


def test_the_keys_that_occur_are_listed(macros):
    rows = [("A=1;b", "=2; a =3;"), ("B=1=x;loose text;;", None), (None, None)]
    found = query(macros, f"from ({call('packed_keys', '')}) order by packed_key", rows)
    assert [row[2:] for row in found] == [
        ("A", 1, 1, "1"),
        ("B", 2, 0, "1=x"),
        ("LOOSE TEXT", 1, 0, None),
    ]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ("packed_fields('t', ['x'], ['KEY'])", "`fields` must map each new column to its key"),
        ("packed_fields('t', 'x', {'a': 'A'})", "`columns` must be a list"),
        ("packed_keys('t', ['x'], pair_separator='=')", "must be two different texts"),
        ("packed_keys('t', ['x'], value_separator='')", "must be two different texts"),
        ("bronze_with_archive('jde', 'f4211', 'f4211')", "must be two tables"),
    ],
)
def test_a_wrong_argument_is_named(macros, wrong, message):
    with pytest.raises(CompilationError, match=re.escape(message)):
        macros.render(f"{{{{ erp_medallion.{wrong} }}}}")
