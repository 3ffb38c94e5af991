from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pytest


def test_numbers_come_back_as_suiteql_and_connectors_write_them(macros):
    random = Random(1)
    numbers = [Decimal(random.randint(-(10**n), 10**n)).scaleb(-5) for n in range(1, 18)] * 2
    texts = [format(number, "f").replace("0.", ".", abs(number) < 1) for number in numbers[:17]]
    texts += [format(number, "E").replace("E+", "E") for number in numbers[17:]]
    assert macros.convert("netsuite_number('t.v')", texts) == [(n, False) for n in numbers]


@pytest.mark.parametrize(
    ("order", "pattern"),
    [("mdy", "{0.month}/{0.day}/{0.year}"), ("dmy", "{0.day}.{0.month}.{0.year}")],
)
def test_dates_come_back_from_a_users_preference(macros, order, pattern):
    random = Random(2)
    days = [date(1998, 1, 1) + timedelta(random.randrange(20_000)) for _ in range(300)]
    found = macros.convert(
        f"netsuite_date('t.v', '{order}')", [pattern.format(day) for day in days]
    )
    assert found == [(day, False) for day in days]
