"""A `NameError` for a name that the notebook defines says which cell was skipped."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from chase import bundle
from chase.course.statements import plain_python, statements_of


class CodeCell(NamedTuple):
    source: str
    heading: str  # the nearest above it


def which_cell(name: str, ran: Sequence[str]) -> str:
    """What to run, or "" if no cell defines the name. The last cell of `ran` has just failed."""
    cells, here = _whereabouts([source.strip() for source in ran])
    makers = [n for n, cell in enumerate(cells) if name in _defined_in(cell.source)]
    if not makers:
        return ""
    maker = cells[max((n for n in makers if n <= here), default=makers[0])]
    if maker.source == ran[-1].strip():
        return ""
    under = f', under "{maker.heading}",' * bool(maker.heading)
    first = maker.source.partition("\n")[0]
    found = f"`{name}` comes from the cell{under} that begins\n    {first}"
    return f"{found}\nRun that cell, and then this one again."


def _whereabouts(ran: list[str]) -> tuple[list[CodeCell], int]:
    """The notebook that these cells are from, and the place in it of the latest that is saved."""
    notebooks = list(_notebooks())
    cells = max(notebooks, key=lambda each: len({*ran} & {c.source for c in each}), default=[])
    known = [0]
    for source in filter(None, ran):  # of cells that are alike, the nearest to the one before
        if alike := [n for n, cell in enumerate(cells) if cell.source == source]:
            known.append(min(alike, key=lambda n: abs(n - known[-1])))
    return cells * (len(known) > 1 or len(notebooks) == 1), known[-1]


def own_notebook() -> Path | None:
    """This kernel's notebook, if Jupyter has named it and it has not been renamed since."""
    named = Path(Path(os.environ.get("JPY_SESSION_NAME", "")).name)
    return named if named.suffix == ".ipynb" and named.is_file() else None


def _notebooks() -> Iterator[list[CodeCell]]:
    """The kernel's own or, if that is not known, any here or in the course that may be it."""
    others = [*sorted(Path().glob("*.ipynb")), *sorted(bundle.NOTEBOOKS.glob("*.ipynb"))]
    for path in [own] if (own := own_notebook()) else others:
        with suppress(OSError, ValueError, LookupError, TypeError):
            cells, heading = [], ""
            for cell in json.loads(path.read_bytes())["cells"]:
                source = "".join(cell["source"]).strip()
                if cell["cell_type"] == "code":
                    cells.append(CodeCell(source, heading))
                else:
                    heading = [heading, *re.findall(r"(?m)^#+ (.*)", source)][-1]
            yield cells


def _defined_in(source: str) -> set[str]:
    try:
        return {name for each in statements_of(plain_python(source)) for name in each.binds}
    except (SyntaxError, ValueError):  # half written
        return set(re.findall(r"(?m)^(?:def|class) +(\w+)", source))
