"""The rules by which a node is stale. tests/incremental/test_stale_days.py takes out each."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from graphlib import TopologicalSorter

from erp_medallion.dbt.artifacts import PACKAGE
from erp_medallion.stale.inputs import Inputs
from erp_medallion.stale.memory import Known, LastBuild

Rule = Callable[[Known, Inputs, Inputs], bool]


def reads_a_changed_table(node: Known, then: Inputs, now: Inputs) -> bool:
    return any(then.rows.get(table) != now.rows.get(table) for table in node.tables)


def reads_a_changed_day(node: Known, then: Inputs, now: Inputs) -> bool:
    return node.reads_day and then.day != now.day


def is_unfinished(node: Known, then: Inputs, now: Inputs) -> bool:
    return node.is_due


def is_not_ours(node: Known, then: Inputs, now: Inputs) -> bool:
    """It may read a file, the clock or a table that no ledger knows."""
    return node.package != PACKAGE


@dataclass(frozen=True)
class Stale:
    reached: set[str]  # whose rows may differ
    to_run: set[str]  # all of those but the views whose SQL is the same


def find_stale(last: LastBuild, now: Inputs) -> Stale:
    def found_by(*rules: Rule) -> set[str]:
        return {
            name
            for name, node in last.nodes.items()
            if any(rule(node, last.inputs, now) for rule in rules)
        }

    # These may come out with other columns, and then so may the SQL of all that reads them.
    reshaped = with_descendants(last.nodes, found_by(is_unfinished, is_not_ours))
    rewritten = reshaped | found_by(reads_a_changed_day)
    reached = with_descendants(last.nodes, rewritten | found_by(reads_a_changed_table))
    return Stale(reached, rewritten | {name for name in reached if last.nodes[name].holds_rows})


def with_descendants(nodes: Mapping[str, Known], names: Collection[str]) -> set[str]:
    found = set(names)
    parents = {name: node.parents for name, node in nodes.items()}
    for name in TopologicalSorter(parents).static_order():
        if not found.isdisjoint(parents.get(name, ())):
            found.add(name)
    return found


def changed_basis(last: LastBuild, now: Inputs) -> list[str]:
    return [words for words, digest in now.basis.items() if last.inputs.basis.get(words) != digest]
