from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pytest


def test_every_cyyddd_of_two_centuries_is_its_day_or_a_fault(macros):
    days = [date(1900, 1, 1) + timedelta(offset) for offset in range(73_414)]
    assert days[-1] == date(2100, 12, 31)
    real = {int(day.strftime("%Y%j")) - 1_900_000: day for day in days}
    numbers = [year * 1000 + day for year in range(201) for day in range(368)][1:]
    found = macros.convert("jde_date('t.v')", [str(number) for number in numbers])
    assert found == [(real.get(number), number not in real) for number in numbers]


def test_times_come_back_without_their_leading_zeros(macros):
    seconds = Random(1).sample(range(86_400), 500)
    times = [f"{s // 3600:02}:{s // 60 % 60:02}:{s % 60:02}" for s in seconds]
    stored = [str(int(time.replace(":", ""))) for time in times]
    assert macros.convert("jde_time('t.v')", stored) == [(time, False) for time in times]


@pytest.mark.parametrize("decimals", range(8))
def test_fifteen_digits_come_back_exactly(macros, decimals):
    random = Random(decimals)
    stored = [random.randint(1 - 10**size, 10**size - 1) for size in range(1, 16) for _ in range(9)]
    found = macros.convert(f"jde_number('t.v', '{decimals}', 'price')", [str(n) for n in stored])
    assert found == [(Decimal(number).scaleb(-decimals), False) for number in stored]


def test_line_number_comes_back_from_the_screen(macros):
    stored = Random(2).sample(range(1, 1_000_000), 500)
    shown = macros.convert("jde_line_text('cast(t.v as bigint)')", [str(n) for n in stored])
    found = macros.convert("jde_line_id('t.v', values='display')", [text for text, _ in shown])
    assert found == [(number, False) for number in stored]
