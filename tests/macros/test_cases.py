"""The tables in cases/: a call on the text column `t.v`, a value of it, and the right answer.

NULL stands for itself, and FAULT for a NULL that is counted as a conversion fault.
"""

import csv
from decimal import Decimal
from itertools import groupby
from pathlib import Path

import pytest


def read_cases():
    for path in sorted((Path(__file__).parent / "cases").glob("*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            for call, rows in groupby(csv.DictReader(file), key=lambda row: row["call"]):
                cases = [(row["value"], row["answer"]) for row in rows]
                yield pytest.param(call, cases, id=f"{path.stem}:{call}")


def spell(result, is_fault):
    assert not isinstance(result, float), "no float may touch a number"
    if result is None:
        return "FAULT" if is_fault else "NULL"
    assert not is_fault, f"{result} is counted as a fault"
    if isinstance(result, Decimal):
        text = format(result, "f")
        return text.rstrip("0").rstrip(".") if "." in text else text
    return str(result).lower() if isinstance(result, bool) else str(result)


@pytest.mark.parametrize(("call", "cases"), list(read_cases()))
def test_case_table(macros, call, cases):
    values = [value for value, _ in cases]
    results = macros.convert(call, [None if value == "NULL" else value for value in values])
    assert [(v, spell(*r)) for v, r in zip(values, results, strict=True)] == cases
