"""Seeded values are spelled in Python, and the macros must give them back."""

from base64 import b64encode
from decimal import Decimal
from random import Random
from uuid import UUID

import pytest

from erp_medallion.simulator.dialects.ewm.spelling import char22

SPELLINGS = {
    "lower": bytes.hex,
    "upper": lambda raw: raw.hex().upper(),
    "hyphens": lambda raw: str(UUID(bytes=raw)),
    "char22": char22,
    "base64": lambda raw: b64encode(raw).decode(),
}


def test_the_encoder_gives_a_published_pair():
    assert char22(bytes.fromhex("CB89928EDAB411DA86088003BA89FA55")) == "oucIZjgq4Tg62803kedwLG"


@pytest.mark.parametrize("form", SPELLINGS)
def test_guids(macros, form):
    random = Random(16)
    guids = [random.randbytes(16) for _ in range(2000)]
    found = macros.convert("ewm_guid('t.v')", [SPELLINGS[form](raw) for raw in guids])
    assert found == [(raw.hex().upper(), False) for raw in guids]


def test_quantities_keep_all_their_places(macros):
    random = Random(14)
    sizes = [10 ** random.randrange(1, 32) for _ in range(500)]
    quantities = [Decimal(f"{random.randrange(1 - size, size)}e-14") for size in sizes]
    # str() writes the smallest with an exponent, as Java does.
    found = macros.convert("ewm_number('t.v')", [str(quantity) for quantity in quantities])
    assert found == [(quantity, False) for quantity in quantities]
