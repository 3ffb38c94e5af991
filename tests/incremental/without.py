"""`python -m tests.incremental.without RULE`: `erp-medallion run`, with one rule taken out."""

import sys

from erp_medallion.cli import main
from erp_medallion.stale import memory, rules


def never(*_):
    return False


def overlook(word):
    changed = rules.changed_basis
    return lambda *inputs: [reason for reason in changed(*inputs) if word not in reason]


RULES = {
    "a changed table": (rules, "reads_a_changed_table", never),
    "a changed day": (rules, "reads_a_changed_day", never),
    "unfinished work": (rules, "is_unfinished", never),
    "the user's models": (rules, "is_not_ours", never),
    "a stale parent": (rules, "with_descendants", lambda _, names: set(names)),
    "changed settings": (rules, "changed_basis", overlook("settings")),
    "a new table": (rules, "changed_basis", overlook("bronze")),
    "a broken seal": (memory, "is_broken", never),
}

if __name__ == "__main__":
    setattr(*RULES[sys.argv[1]])
    main(["run"])
