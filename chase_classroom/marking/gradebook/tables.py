"""Read a table as a platform or a spreadsheet program saves it, and write one that is all text."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from chase_classroom.marking.download.handins import MarkingError

MAX_BYTES = 20_000_000
_TOP = 20  # the rows among which the headings are
_UNCLOSED = "\uffff"  # put after the last line, where only an open quote can swallow it


class Table(NamedTuple):
    headings: list[str]
    rows: list[list[str]]  # each as long as the headings


def read(path: Path, is_known: Callable[[str], object]) -> Table:
    """The table under the row that has most known headings, or else under the first row."""
    if path.stat().st_size > MAX_BYTES:
        raise MarkingError(f"{path} is larger than {MAX_BYTES // 10**6} MB")
    data = path.read_bytes()
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise MarkingError(f"{path} is a workbook; save it as CSV UTF-8")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise MarkingError(
            f"{path} has letters that cannot be read; save it as CSV UTF-8"
        ) from None
    # A tab comes first, so that a single column of `King, Ada` is not cut in two.
    readings = [_rows(text.lstrip("\ufeff"), separator) for separator in "\t;,"]
    starts = [
        ((not _is_fact(row), len(known)), rows, place)
        for rows in readings
        for place, (_, row) in enumerate(rows[:_TOP])
        if (known := _known(row, is_known))
    ] or [((False, len(rows[0][1])), rows, 0) for rows in readings if rows]
    if not starts:
        return Table([], [])
    _, rows, place = max(starts, key=lambda start: start[0])
    if _UNCLOSED in rows[-1][1][-1]:
        raise MarkingError(f"{path}, line {rows[-1][0]} opens a quote that is not closed")
    for later in range(place + 1, min(len(rows), _TOP)):
        if _is_rival(rows[later][1], rows[place][1], is_known):
            if later > place + 1:  # the rows between may be a title's, or students
                lines = f"line {rows[place][0]} and line {rows[later][0]}"
                advice = "keep one row of headings, and delete what is above it"
                raise MarkingError(f"{path}: {lines} could each be the headings; {advice}")
            place = later
    headings = rows[place][1]
    width = len(headings)
    for line, row in rows[place + 1 :]:
        if any(row[width:]):
            problem = "has more cells than there are headings; put quotes round a name with a comma"
            raise MarkingError(f"{path}, line {line} {problem}")
    body = [(row + [""] * width)[:width] for _, row in rows[place + 1 :] if row != headings]
    used = [n for n in range(width) if headings[n] or any(row[n] for row in body)]
    return Table([headings[n] for n in used], [[row[n] for n in used] for row in body])


def _known(row: list[str], is_known: Callable[[str], object]) -> set[int]:
    """The places of known headings. A cell that ends in a separator was cut at the wrong one."""
    return {n for n, cell in enumerate(row) if is_known(cell) and not cell.endswith((",", ";"))}


def _is_fact(row: list[str]) -> bool:
    """Is this a line of a title block, such as `Students,3` or `Email,dr.x@example.org`?"""
    is_value = [not any(map(str.isalpha, cell)) for cell in row if cell]
    is_paired = is_value == [False, True] * (len(is_value) // 2)
    return is_paired or any(re.fullmatch(r"\S+@\S+", cell) for cell in row)


def _is_rival(row: list[str], headings: list[str], is_known: Callable[[str], object]) -> bool:
    """Has this row other headings where it should have data, as a student called `Name` would?"""
    is_headed = set() < _known(headings, is_known) <= _known(row, is_known)
    return is_headed and row != headings and not _is_fact(row)


def _rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    """Each row that is not empty, with the number of its first line."""
    lines = io.StringIO(f"{text}\n{_UNCLOSED}", newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for row in reader:
            cells = [_unwrapped(cell.strip()) for cell in row]
            if any(cells) and row != [_UNCLOSED]:
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:  # with the wrong separator, a quote may never end
        return []
    return rows


def _unwrapped(cell: str) -> str:
    """A cell without what kept a spreadsheet from reading it as a number or a formula."""
    return re.sub(r"""^="(\w*)"$|^'(?=[-=+@]|\d+$)""", r"\1", cell)


def number(text: str) -> float | None:
    """Points, with a decimal point or comma. `1,000` could be one or a thousand, so is neither."""
    if re.fullmatch(r"\d{1,6}(\.\d*|,\d\d?)?|\.\d+", text):
        return float(text.replace(",", "."))
    return None


def figure(points: float) -> str:
    return f"{points:.4f}".rstrip("0").rstrip(".")


def written(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    return "\ufeff" + text.getvalue()  # without the mark, Excel garbles every name with an accent


def as_text(value: str) -> str:
    """Keep a spreadsheet from seeing a formula, also where it cuts cells at semicolons."""
    if value == "-":  # Moodle's word for nothing, which has to go back as it came
        return value
    value = re.sub(r"[\x00-\x1f\x7f]", " ", value)
    return re.sub(r"""(^|;)(?=[\s"]*[-=+@＝＋－＠])""", r"\1'", value)
