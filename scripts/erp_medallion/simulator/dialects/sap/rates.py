"""TCURR, TCURF and TCURX."""

from datetime import date
from decimal import Decimal

from erp_medallion.simulator import model as m
from erp_medallion.simulator.business import Business
from erp_medallion.simulator.dialect import Row, Rows
from erp_medallion.simulator.dialects.sap import spelling as sap

Pair = tuple[str, str]

_SINCE = date(2000, 1, 1)
_REDIRECTED = {("USD", "EUR"), ("EUR", "USD")}  # Type M sends these to EURX.
_INDIRECT = {("USD", "EUR"), ("USD", "JPY"), ("EUR", "KWD")}
# The factors of one pair change on this day, so each rate needs the TCURF row of its own time.
_REBASED, _REBASED_ON = ("JPY", "EUR"), date(2026, 1, 1)


def rows(business: Business) -> Rows:
    for currency in business.currencies:
        if currency.decimals != 2:
            yield "tcurx", {"CURRKEY": currency.code, "CURRDEC": currency.decimals}

    for rate in business.rates:
        ukurs = _quote(_pair(rate), rate.valid_from, rate.rate)
        key = _key(kurst(rate), _pair(rate), rate.valid_from)
        # TCURR has factor columns too, and real systems leave them at zero.
        yield "tcurr", {**key, "UKURS": ukurs, "FFACT": 0, "TFACT": 0}

    for rate_type, pair in dict.fromkeys((kurst(rate), _pair(rate)) for rate in business.rates):
        for day in (_SINCE, _REBASED_ON) if pair == _REBASED else (_SINCE,):
            ffact, tfact = _factors(pair, day)
            key = _key(rate_type, pair, day)
            yield "tcurf", {**key, "FFACT": ffact, "TFACT": tfact, "ABWCT": ""}
        if rate_type == "EURX":
            yield "tcurf", {**_key("M", pair, _SINCE), "FFACT": 1, "TFACT": 1, "ABWCT": "EURX"}


def kurst(rate: m.Rate) -> str:
    if rate.kind == "budget":
        return "P"
    return "EURX" if _pair(rate) in _REDIRECTED else "M"


def document_rate(business: Business, order: m.Order, day: date) -> str:
    """WKURS and KURRF are quoted as TCURR is, before the factors."""
    source, target = order.currency, order.company.currency
    return _quote((source.code, target.code), day, business.rate(source, target, day))


def _quote(pair: Pair, day: date, rate: Decimal) -> str:
    ffact, tfact = _factors(pair, day)
    direct = rate * ffact / tfact
    return f"{-1 / direct if pair in _INDIRECT else direct:.5f}"


def _factors(pair: Pair, day: date) -> tuple[int, int]:
    source, target = pair
    if source == target:
        return 1, 1
    if pair == _REBASED and day >= _REBASED_ON:
        return 1000, 1
    if source == "JPY" or target == "KWD":
        return 100, 1
    return (1, 100) if target == "JPY" else (1, 1)


def _pair(rate: m.Rate) -> Pair:
    return rate.from_currency.code, rate.to_currency.code


def _key(rate_type: str, pair: Pair, day: date) -> Row:
    gdatu = 99_999_999 - int(sap.dats(day))
    return {"KURST": rate_type, "FCURR": pair[0], "TCURR": pair[1], "GDATU": gdatu}
