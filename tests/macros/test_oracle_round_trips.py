from datetime import date, datetime, timedelta
from decimal import Decimal
from random import Random

MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]


def dd_mon_rr(day):
    return f"{day.day:02}-{MONTHS[day.month - 1]}-{day.year % 100:02}"


def comes_back(macros, call, values, spell):
    return macros.convert(call, [spell(value) for value in values]) == [(v, False) for v in values]


def test_every_day_from_1950_to_2049_comes_back_from_dd_mon_rr(macros):
    days = [date(1950, 1, 1) + timedelta(offset) for offset in range(36_525)]
    assert days[-1] == date(2049, 12, 31)
    assert comes_back(macros, "oracle_date('t.v')", days, dd_mon_rr)


def test_a_moment_comes_back_from_the_twelve_hour_clock(macros):
    def spell(at):
        half = "PM" if at.hour > 11 else "AM"
        return f"{dd_mon_rr(at)} {at.hour % 12 or 12:02}.{at:%M.%S}.000000 {half}"

    random = Random(1)
    moments = [datetime(2000, 1, 1) + timedelta(0, random.randrange(10**9)) for _ in range(500)]
    assert comes_back(macros, "oracle_timestamp('t.v')", moments, spell)


def test_a_number_comes_back_from_its_exponent_form(macros):
    random = Random(2)
    numbers = [Decimal(random.randint(-(10**15), 10**15)).scaleb(-6) for _ in range(500)]
    assert comes_back(macros, "oracle_number('t.v')", numbers, lambda number: f"{number:E}")
