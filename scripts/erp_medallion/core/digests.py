"""A short text that changes whenever a value does."""

import hashlib


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()
