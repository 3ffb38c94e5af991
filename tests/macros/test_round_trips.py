"""Seeded values are spelled in Python, and the macros must give them back."""

from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_EVEN, Decimal, localcontext
from random import Random

import pytest

CASES = 500


@pytest.fixture
def random():
    return Random(20260301)


def days(random):
    return [date(1800, 1, 1) + timedelta(random.randrange(150_000)) for _ in range(CASES)]


def decimals(random, places):
    sizes = [10 ** random.randrange(1, 19) for _ in range(CASES)]
    return [Decimal(random.randrange(-size, size)).scaleb(-places) for size in sizes]


def values(macros, call, texts):
    return [value for value, _ in macros.convert(call, texts)]


@pytest.mark.parametrize(
    ("call", "spell"),
    [
        ("sap_date('t.v')", "{:%Y%m%d}".format),
        ("sap_date('t.v')", date.isoformat),
        ("sap_date('t.v', date_order='dmy')", "{:%d.%m.%Y}".format),
        ("sap_date('t.v', date_order='mdy')", "{0.month}/{0.day}/{0.year}".format),
        ("sap_inverted_date('t.v')", lambda day: str(99999999 - int(f"{day:%Y%m%d}"))),
    ],
)
def test_dates(macros, random, call, spell):
    expected = days(random)
    assert values(macros, call, [spell(day) for day in expected]) == expected


def test_eight_digits_are_a_date_exactly_when_the_calendar_has_that_day(macros, random):
    parts = [
        (random.randrange(1890, 2110), random.randrange(14), random.randrange(27, 33))
        for _ in range(CASES)
    ]

    def by_calendar(year, month, day):
        try:
            return date(year, month, day), False
        except ValueError:
            return None, True

    found = macros.convert("sap_date('t.v')", ["{}{:02}{:02}".format(*part) for part in parts])
    assert found == [by_calendar(*part) for part in parts]


def test_times_and_timestamps(macros, random):
    moments = [datetime(2000, 1, 1) + timedelta(seconds=random.randrange(10**9)) for _ in range(99)]
    clocks = [f"{moment:%H:%M:%S}" for moment in moments]
    assert values(macros, "sap_time('t.v')", [str(int(f"{m:%H%M%S}")) for m in moments]) == clocks
    assert values(macros, "sap_time('t.v')", [f"{m:%I:%M:%S %p}" for m in moments]) == clocks
    assert values(macros, "sap_timestamp('t.v')", [f"{m:%Y%m%d%H%M%S}" for m in moments]) == moments


@pytest.mark.parametrize("places", [0, 1, 2, 3, 5])
def test_amounts_of_any_currency(macros, random, places):
    expected = decimals(random, places)
    stored = [f"{abs(a).scaleb(places - 2):.2f}{'-' if a < 0 else ''}" for a in expected]
    assert values(macros, f"sap_amount('t.v', '{places}')", stored) == expected


@pytest.mark.parametrize(("mark", "marks"), [(".", ",."), (",", ".,"), (",", " ,")])
def test_numbers_as_screens_show_them(macros, random, mark, marks):
    expected = decimals(random, 3)
    shown = [f"{number:,f}".translate(str.maketrans(",.", marks)) for number in expected]
    call = f"sap_number('t.v', values='display', decimal_mark='{mark}')"
    assert values(macros, call, shown) == expected


def test_division_is_exact_to_the_last_place(macros, random):
    numbers = decimals(random, 2)
    with localcontext(prec=60):
        expected = [(n / 7).quantize(Decimal("0.000001"), ROUND_HALF_EVEN) for n in numbers]
    call = "divide('cast(t.v as decimal(28, 6))', '7')"
    assert values(macros, call, [f"{number:f}" for number in numbers]) == expected


def test_alpha_gets_back_the_zeros_that_were_stripped(macros, random):
    stored = [f"{random.randrange(10 ** random.randrange(1, 11)):010}" for _ in range(CASES)]
    shown = values(macros, "strip_zeros('t.v')", stored)
    assert shown == [str(int(number)) for number in stored]
    assert values(macros, "sap_alpha('t.v')", shown) == stored


def test_different_parts_never_give_the_same_key(macros):
    parts = [
        None,
        "",
        *[
            "1",
            "12",
            "2",
            "23",
            "3",
            "123-",
            "-456",
            "456",
            "123",
            "a-",
            "-b",
            "|",
            "a|",
            "|b",
            "%",
            "%7C",
            "%00",
            "%25",
        ],
    ]
    keys = macros.query(
        "select count(distinct {{ erp_medallion.join_key(['a', 'b']) }}) "
        "from (select unnest($1) as a), (select unnest($1) as b)",
        parts,
    )
    assert keys == [(len(parts) ** 2,)]
