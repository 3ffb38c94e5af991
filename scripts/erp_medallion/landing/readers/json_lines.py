"""JSON Lines: one object to a line. Python reads it, since DuckDB's reader respells numbers."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from .header import Row, check_names, is_blank
from .options import ReadOptions, Refusal
from .tables import load_rows
from .text import read_lines


class _Number(str):
    """A number, as it was spelled."""


# Objects are read as tuples of pairs, since a dict would hide a repeated key.
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=_Number, parse_float=_Number, parse_constant=_Number
)
_FIX = "Each line must hold one whole JSON object, with no list or commas around the lines."


def read_json_lines(
    connection: DuckDBPyConnection, path: Path, into: str, options: ReadOptions
) -> list[str]:
    names: list[str] = []
    load_rows(connection, into, _rows(path, options, names), names)
    return names


def _rows(path: Path, options: ReadOptions, names: list[str]) -> Iterator[Row]:
    """Add to `names` on the way: a key whose value is null may be left out of any row."""
    positions: dict[str, int] = {}
    for line, text in enumerate(read_lines(path, options.encoding), 1):
        if text.isspace() or not text:
            continue
        pairs = _pairs(text, line, options)
        cells = {}
        for key, value in pairs:
            position = positions.setdefault(key.strip().lower(), len(names))
            if position == len(names):
                names.append(key.strip())
                check_names(names, line)
            cells[position] = value
        if len(cells) < len(pairs):
            check_names([key.strip() for key, _ in pairs], line)
        if not is_blank(cells.values()):
            yield line, [cells.get(position, "") for position in range(len(names))]
    if not names:
        raise Refusal("it is empty, with not even one record. Export it again, or remove it.")


def _pairs(text: str, line: int, options: ReadOptions) -> list[tuple[str, str]]:
    try:
        record = _DECODER.decode(text)
        if not isinstance(record, tuple):
            raise Refusal(f"this is JSON, but no object. {_FIX}", line)
        pairs = []
        for key, value in record:
            if key.lower() in options.nested and isinstance(value, tuple | None):
                pairs += [(f"{key}.{name}", _text(each, options)) for name, each in value or ()]
            else:
                pairs.append((key, _text(value, options)))
        if "\\u" in text:
            "".join(key + value for key, value in pairs).encode()
    except json.JSONDecodeError as error:
        raise Refusal(
            f"this is no valid JSON ({error.msg}: character {error.pos + 1}), or the file is cut "
            f"off. {_FIX}",
            line,
        ) from None
    except UnicodeEncodeError:
        raise Refusal("a \\u escape spells half of a character. Correct it.", line) from None
    except RecursionError:
        raise Refusal("a value is nested too deeply. Export it flatter.", line) from None
    return pairs


def _text(value: Any, options: ReadOptions) -> str:
    if value is None or value == "":
        return options.null_text
    return value if isinstance(value, str) else _json(value)


def _json(value: Any) -> str:
    if isinstance(value, _Number):
        return value
    if isinstance(value, tuple):
        return "{" + ",".join(f"{_json(key)}:{_json(each)}" for key, each in value) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_json, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
