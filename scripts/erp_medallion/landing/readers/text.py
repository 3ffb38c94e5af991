"""The lines of a text file, in the encoding that the user set."""

import codecs
import re
from collections.abc import Generator
from pathlib import Path

from .options import MAX_LINE_LENGTH, Refusal

_UNDECODED = re.compile("[\udc00-\udcff]")


def is_utf8(encoding: str) -> bool:
    return codecs.lookup(encoding).name in ("utf-8", "utf-8-sig")


def read_lines(path: Path, encoding: str) -> Generator[str, None, None]:
    """Yield each line with its own ending, and without a byte order mark."""
    _check_byte_order_mark(path, encoding)
    number = 0
    try:
        # Bad bytes are let through and looked for, since a decoder's error knows no line.
        with path.open(encoding=encoding, errors="surrogateescape", newline="") as file:
            while line := file.readline(MAX_LINE_LENGTH + 1):
                number += 1
                if len(line) > MAX_LINE_LENGTH:
                    raise too_long(number)
                if not line.isascii():
                    if _UNDECODED.search(line):
                        raise _wrong_encoding(encoding, number)
                    line = line.removeprefix("\ufeff")
                if number == 1 and "\0" in line:
                    raise _wrong_encoding(encoding, number)
                yield line
    except UnicodeError:
        raise _wrong_encoding(encoding, None) from None


def too_long(line: int) -> Refusal:
    return Refusal(
        f"the row is longer than the limit of {MAX_LINE_LENGTH:,} characters. "
        "Look for a quote that is never closed, or export the table without its longest column.",
        line,
    )


def _check_byte_order_mark(path: Path, encoding: str) -> None:
    """cp1252 and latin-1 decode nearly any bytes, so a mark is the one proof of a wrong setting."""
    with path.open("rb") as file:
        start = file.read(4)
    for family, marks in (
        ("utf-32", (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
        ("utf-16", (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
        ("utf-8", (codecs.BOM_UTF8,)),
    ):
        if start.startswith(marks):
            if not codecs.lookup(encoding).name.startswith(family):
                raise Refusal(
                    f"it starts with the byte order mark of {family}, but `encoding` is "
                    f"{encoding}. Set `encoding: {family}`."
                )
            return


def _wrong_encoding(encoding: str, line: int | None) -> Refusal:
    return Refusal(
        f"the bytes are not {encoding} text. Set `encoding` to the one that the file was saved "
        "in, such as cp1252, utf-16-le or shift_jis, or export it again as UTF-8.",
        line,
    )
