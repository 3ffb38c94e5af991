from datetime import date, time, timedelta
from decimal import Decimal
from random import Random


def test_dates_come_back(macros):
    random = Random(1)
    days = [date(1900, 1, 1) + timedelta(random.randrange(80_000)) for _ in range(500)]
    stored = [str(day.year * 10000 + day.month * 100 + day.day) for day in days]
    assert macros.convert("m3_date('t.v')", stored) == [(day, False) for day in days]


def test_times_come_back_without_their_leading_zeros(macros):
    random = Random(2)
    times = [time(*(random.randrange(limit) for limit in (24, 60, 60))) for _ in range(500)]
    seconds = [str(t.hour * 10000 + t.minute * 100 + t.second) for t in times]
    minutes = [str(t.hour * 100 + t.minute) for t in times]
    assert macros.convert("m3_time('t.v')", seconds) == [(str(t), False) for t in times]
    whole = [(str(t.replace(second=0)), False) for t in times]
    assert macros.convert("m3_hour_minute('t.v')", minutes) == whole


def test_a_quantity_of_fifteen_digits_comes_back_through_a_factor_that_divides(macros):
    random = Random(3)
    basic = [Decimal(random.randrange(-(10**15), 10**15)).scaleb(-6) for _ in range(500)]
    call = "m3_base_quantity(erp_medallion.m3_number('t.v'), '12', '2')"
    stored = [format(quantity * 12, "f") for quantity in basic]
    assert macros.convert(call, stored) == [(quantity, False) for quantity in basic]
