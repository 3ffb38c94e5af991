"""How EWM stores a GUID, a moment and a quantity."""

import hashlib
import string
from datetime import UTC, datetime
from decimal import Decimal

from erp_medallion.simulator import model as m
from erp_medallion.simulator.dialects.sap import spelling as sap

_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase + "{}"
LOGSYS = f"ERPCLNT{sap.CLIENT}"


def guid(*names: object) -> bytes:
    """The same 16 bytes for the same names. With no names, the unset GUID."""
    return hashlib.blake2s(repr(names).encode(), digest_size=16).digest() if names else bytes(16)


def char22(raw: bytes) -> str:
    bits = int.from_bytes(raw) << 4
    return "".join(_ALPHABET[bits >> shift & 63] for shift in range(126, -1, -6))


def matid(item: m.Item | None) -> bytes:
    return guid("product", item.number) if item else guid()


def docid(document: m.Shipment | m.Receipt | None) -> bytes:
    return guid(type(document).__name__, document.number) if document else guid()


def is_inbound(document: m.Shipment | m.Receipt) -> bool:
    return isinstance(document, m.Receipt) != document.order.is_return


def lgnum(site: m.Site) -> str:
    return f"W{site.number:03}"


def entitled(site: m.Site) -> str:
    return f"{int(sap.werks(site)):010}"


def quan(quantity: Decimal | None) -> str:
    return f"{quantity or 0:.14f}"


def moments(column: str, moment: datetime) -> dict[str, str]:
    """The column in UTC, and its twin on the warehouse's clock."""
    return {
        column: f"{moment.astimezone(UTC):%Y%m%d%H%M%S}",
        f"{column}_WH": f"{moment:%Y%m%d%H%M%S}",
    }
