"""The lines of a text file, in the encoding that the user set."""

import codecs
from collections.abc import Generator
from pathlib import Path

from .options import ENCODING_FIX, MAX_LINE_LENGTH, Refusal


def is_utf8(encoding: str) -> bool:
    return codecs.lookup(encoding).name in ("utf-8", "utf-8-sig")


def read_lines(path: Path, encoding: str) -> Generator[str, None, None]:
    """Yield each line with its own ending, and without a byte order mark."""
    try:
        with path.open(encoding=encoding, newline="") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_LENGTH + 1), ""), 1):
                if len(line) > MAX_LINE_LENGTH:
                    raise too_long(number)
                yield line.removeprefix("\ufeff")
    except UnicodeError as error:
        near = ""
        if isinstance(error, UnicodeDecodeError):
            near = f", as in {error.object[max(0, error.start - 20) : error.end + 20]!r}"
        raise Refusal(f"the bytes are not {encoding} text{near}. {ENCODING_FIX}") from None


def too_long(line: int) -> Refusal:
    return Refusal(
        f"the row is longer than the limit of {MAX_LINE_LENGTH:,} characters. "
        "Look for a quote that is never closed, or export the table without its longest column.",
        line,
    )
