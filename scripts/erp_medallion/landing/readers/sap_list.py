"""SAP's list download ("unconverted"): bars between columns, rules of dashes, a title per page."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

from duckdb import DuckDBPyConnection

from .header import Header, Row, is_blank, trimmed
from .options import Refusal
from .tables import load_rows
from .text import read_lines

_RULE = re.compile(r"[|+]?-{3}[-|+]*")


def is_list(path: Path, encoding: str, header_line: int) -> bool:
    header, *below = trimmed(islice(read_lines(path, encoding), header_line - 1, header_line + 1))
    return header.startswith("|") and header.endswith("|") and any(map(_RULE.fullmatch, below))


def read_list(
    connection: DuckDBPyConnection, path: Path, into: str, encoding: str, header_line: int
) -> list[str]:
    lines = enumerate(map(str.strip, read_lines(path, encoding)), 1)
    *title, heading = (text for _, text in islice(lines, header_line))
    header = Header(header_line, trimmed(heading.split("|")[1:-1]))
    rows = _rows(lines, title, heading, header)
    load_rows(connection, into, header.named_cells(rows), header.names)
    return header.names


def _rows(
    lines: Iterator[tuple[int, str]], title: list[str], heading: str, header: Header
) -> Iterator[Row]:
    bars = [position for position, character in enumerate(heading) if character == "|"]
    page_titles = {_without_numbers(text) for text in title}
    last, is_closed, is_indented = header.line, False, False
    for line, text in lines:
        if _RULE.fullmatch(text):
            is_closed = True
        elif text.startswith("|") and (cells := _cells(text, bars)) is not None:
            last, is_closed = line, False
            # Totals have stars in a margin: a column with no name, or the first one's indent.
            has_margin = not header.cells[0] or is_indented
            is_total = has_margin and set(cells[0]) == {"*"} and text.startswith("|*")
            if cells[0] and not is_total and cells != header.cells:
                is_indented = text.startswith("| ")
            if not is_total and not is_blank(cells):
                yield line, cells
        elif not text or (is_closed and "|" not in text):
            continue  # a note or a title stands outside the table, after a rule
        elif _without_numbers(text) not in page_titles:
            raise Refusal(
                f"the row does not fit the {len(header.cells)} columns of the list's header. "
                "The file may be cut off, or the list too wide for one line. "
                "Download it again, or as a spreadsheet.",
                line,
            )
    if not is_closed and any(map(_RULE.fullmatch, title)):
        raise Refusal(
            "the list ends without its closing rule of dashes, so it is cut off. "
            "Download it again.",
            last,
        )


def _cells(text: str, bars: list[int]) -> list[str] | None:
    """Split at the bars, or, when a value holds a bar itself, where the header has them."""
    if text.count("|") == len(bars) and text.endswith("|"):
        return trimmed(text.split("|")[1:-1])
    if len(text) == bars[-1] + 1 and all(text[bar] == "|" for bar in bars):
        return trimmed(text[left + 1 : right] for left, right in pairwise(bars))
    return None


def _without_numbers(text: str) -> str:
    """Each page repeats the title, with its own page number."""
    return re.sub(r"[\d\s]", "", text)
