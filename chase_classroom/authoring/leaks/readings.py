"""Read a text as a student might, and pick out the code in it, whatever surrounds that."""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from chase_classroom.authoring.loading import page_in, parsed

DEFINITION = re.compile(r"\b(?:(?:def|class) +\w+ *[(:]|lambda\b)")
MARGIN = re.compile(r"(?:In \[\d+\])?[\W\d]*")  # comment signs, quoting, prompts, line numbers
LINE_TAGS = ["br", "div", "li", "p", "pre", "tr"]
MOST_CUTS = 8


@lru_cache(maxsize=1)  # each exercise is looked for in the same text
def readings_of(text: str) -> list[str]:
    """The text as it stands, as a browser shows it, and with its escaped line ends undone."""
    readings = [text, text.replace("\\n", "\n").replace('\\"', '"')]
    if "<" in text or "&" in text:
        page = page_in(text)
        for tag in page.find_all(LINE_TAGS):
            tag.append("\n")
        readings.append(page.get_text())
    return list(dict.fromkeys(readings))


def definitions_in(text: str) -> Iterator[ast.Module]:
    """Each `def`, `class` and `lambda`, be it in prose, in a comment or in code that is broken."""
    lines = text.replace("\xa0", " ").expandtabs().splitlines()
    for number, line in enumerate(lines):
        for found in DEFINITION.finditer(line):
            below = _indented(lines, number + 1, _margin(line))
            yield _as_far_as_it_parses([line[found.start() :], *below])


def _margin(line: str) -> int:
    found = MARGIN.match(line)
    return found.end() if found else 0


def _indented(lines: Sequence[str], first: int, margin: int) -> Iterator[str]:
    """The lines that carry on a statement, without the margin that its first line has."""
    for number in range(first, len(lines)):
        line = lines[number]
        has_margin = _margin(line) >= min(margin, len(line))
        if has_margin and line[margin : margin + 1] in " #)]}":
            yield line[margin:]
        elif has_margin or not line.lstrip().startswith("#"):  # a comment may stand anywhere
            return


def _as_far_as_it_parses(lines: list[str]) -> ast.Module:
    """Words may follow the code, even on its last line, so it is cut where it goes wrong."""
    for _ in range(MOST_CUTS):
        try:
            return parsed("\n".join(lines))
        except SyntaxError as error:
            *lines, last = lines[: error.lineno or 1]
            if last := last[: min(error.offset or 1, len(last)) - 1].rstrip():
                lines.append(last)
            if not lines:
                break
    return ast.Module([], [])
