"""Queries of one day and the next that a comparison by hash could take for the same."""

from typing import NamedTuple


class Pair(NamedTuple):
    before: str
    after: str
    outcome: str
    written: int
    config: str = ""


def amounts(*values):
    return f"select unnest([{', '.join(values)}])::decimal(28, 6) as amount"


PAIRS = {
    "same": Pair(amounts("1", "2"), amounts("2", "1"), "COMPARED", 0),
    "changed_gone_and_new": Pair(amounts("1", "2", "3"), amounts("1", "-2", "4"), "COMPARED", 2),
    "just_below_zero": Pair(amounts("0"), amounts("-0.000001"), "COMPARED", 1),
    "emptied": Pair(amounts("1"), amounts("1") + " limit 0", "COMPARED", 0),
    "swapped": Pair("select 1 as a, 2 as b", "select 2 as a, 1 as b", "COMPARED", 1),
    "changed_alike": Pair("select 1 as a, 1 as b", "select 2 as a, 2 as b", "COMPARED", 1),
    "blanked": Pair("select '' as a", "select null::text as a", "COMPARED", 1),
    "new_twins": Pair(amounts("1"), amounts("1", "2", "2"), "COMPARED", 2),
    "doubled": Pair(amounts("1", "2"), amounts("1", "1", "2"), "ALL ROWS", 3),
    "doubled_for_another": Pair(amounts("1", "2"), amounts("1", "1"), "ALL ROWS", 2),
    "halved": Pair(amounts("1", "1", "2"), amounts("1", "2"), "ALL ROWS", 2),
    "other_twins": Pair(amounts("1", "1", "2"), amounts("1", "2", "2"), "ALL ROWS", 3),
    "retyped": Pair(amounts("1"), "select 1::decimal(28, 5) as amount", "ALL ROWS", 1),
    "renamed": Pair("select 1 as a", "select 1 as b", "ALL ROWS", 1),
    "indexed": Pair(
        amounts("1"),
        amounts("1"),
        "ALL ROWS",
        1,
        "{{ config(post_hook='create index by_amount on {{ this }} (amount)') }}",
    ),
}


def write_pairs(directory, day):
    """As models of the user's. `day` is `before` or `after`."""
    (directory / "models").mkdir(exist_ok=True)
    for name, pair in PAIRS.items():
        head = "{{ erp_medallion.incremental_table() }}{{ config(meta={'compare_from': 0}) }}"
        (directory / f"models/{name}.sql").write_text(f"{head}{pair.config}\n{getattr(pair, day)}")
