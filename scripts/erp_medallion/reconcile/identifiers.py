"""Names in the SQL that a user runs in the source's own database, whichever that is."""

import re
from functools import cache

import duckdb

from erp_medallion.core.sql import quoted
from erp_medallion.spec.registry import erp_names

# What Oracle, SQL Server, MySQL or Db2 reserve beyond PostgreSQL, and a table may well be named by.
_ALSO_RESERVED = """
    access add alter audit backup break bulk cascade change char close cluster comment compress
    condition connect current cursor database date day decimal delete drop exclusive exists exit
    external file float function grant groups identity immediate increment index initial insert
    integer interval key keys level lines load lock long match minus mode modify month national
    number of off offline online open option over partition percent plan precision print prior
    procedure public range rank raw read release rename replace resource restore return row rowid
    rownum rows rule save schema session set share size start statistics successful synonym sysdate
    system top transaction trigger uid update usage use user validate value values view year
"""
_built_in = cache(erp_names)


@cache
def _reserved() -> frozenset[str]:
    query = "select keyword_name from duckdb_keywords() where keyword_category in ($1, $2)"
    with duckdb.connect() as connection:
        words = connection.execute(query, ["reserved", "type_function"]).fetchall()
    return frozenset([*(word for (word,) in words), *_ALSO_RESERVED.split()])


def identifier(name: str, erp: str) -> str:
    """In quotes only where it must be, since those make most databases heed its letter case. A
    built-in ERP's words, such as NetSuite's `transaction`, stay as its own SQL writes them."""
    is_word = re.fullmatch(r"(?![0-9])\w+", name)
    if is_word and (erp in _built_in() or name.lower() not in _reserved()):
        return name
    return quoted(name)
