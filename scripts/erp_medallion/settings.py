"""Checks what a user wrote in YAML against rules that are declared as data."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import Any

from erp_medallion.errors import ConfigError
from erp_medallion.registry import nearest

TYPES: Mapping[str, type] = {
    "text": str,
    "list": list,
    "mapping": dict,
    "boolean": bool,
    "integer": int,
    "number": float,
    "date": date,
}


def check_settings(given: Mapping[str, Any], rules: Mapping[str, Any], where: str) -> None:
    for name, value in given.items():
        check_known(name, rules, "setting", where)
        if value is None:
            continue
        allowed = rules[name].get("type", "text")
        allowed = [allowed] if isinstance(allowed, str) else allowed
        choices = rules[name].get("choices")
        if choices and value not in choices:
            listed = ", ".join(f"'{choice}'" for choice in choices)
            raise ConfigError(f"{where}: {name} is {value!r}, and must be one of {listed}.")
        if not choices and type(value) not in [TYPES[kind] for kind in allowed]:
            kinds = " or ".join(allowed).replace("text", "text in quotes")
            raise ConfigError(f"{where}: {name} is {value}, and must be {kinds}.")
        if (other := rules[name].get("needs")) and not given.get(other):
            raise ConfigError(f"{where}: {name} needs {other} beside it.")
        if isinstance(value, list) and not all(isinstance(each, str) for each in value):
            # YAML reads a bare 010 as the number 8.
            raise ConfigError(f'{where}: put each entry of {name} in quotes, such as ["000"].')


def check_known(name: str, known: Collection[str], what: str, where: str, hint: str = "") -> None:
    if name not in known:
        raise ConfigError(f"{where}: unknown {what} '{name}'.{nearest(name, known)}{hint}")


def as_mapping(value: Any, where: str) -> dict[str, Any]:
    if value is not None and not isinstance(value, dict):
        raise ConfigError(f"{where} must be a mapping of `name: value`, and is {value!r}.")
    return {str(name): entry for name, entry in (value or {}).items()}
