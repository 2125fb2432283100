"""Publish a saved notebook: `python -m chase.course.publishing.saved NOTEBOOK PAGE`, in its folder.

With no kernel, the game that was played is out of reach. What can be known is the game that the
cells make from top to bottom, so they are run here, in a process that they are free to change.
"""

import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from chase.course.publishing.cells import statements_saved
from chase.course.publishing.errors import PublishError
from chase.course.publishing.imports import page_lacks
from chase.course.publishing.lending import excerpt
from chase.course.publishing.page import publish_cells
from chase.course.publishing.shelter import Shelter
from chase.course.statements import Statement
from chase.guard import FAILURES, Guard, describe

SECONDS = 20  # for one statement
LENDERS = {"check", "yours_or_model", "from_my_lesson", "load_exercises"}


def publish_saved(notebook: Path, page: Path) -> None:
    statements, broken = statements_saved(notebook)
    sys.modules["notebook"] = module = ModuleType("notebook")  # dataclasses look for it there
    sys.path.insert(0, str(notebook.parent))
    values = vars(module)
    failures = _run(statements, values)
    used = {"make_game"}
    taken = excerpt(statements, "make_game", values).statements if "make_game" in values else []
    used |= {name for each in taken if not each.is_import for name in each.binds}
    for cell, error in broken.items():
        if used.intersection(re.findall(r"(?m)^ ?(?:def +|class +)?(\w+)", cell)):
            raise PublishError(f"your notebook, at {error}")
    if not any(page_lacks(each.node) for each in taken):  # or else that is the thing to say
        for each, error in failures.items():
            if each in taken or ("make_game" in each.binds and not taken):
                raise PublishError(f"your notebook, at `{each.code.splitlines()[0]}`: {error}")
    publish_cells(statements, "make_game", values, page)
    print(
        "Note: this is the game that the saved cells make from top to bottom. To be sure of the "
        "one that you played, run publish(make_game, ...) in the notebook itself."
    )


def _run(statements: Sequence[Statement], values: dict[str, Any]) -> dict[Statement, str]:
    """`play`, `hint` and their like are not imported, so a line that needs one fails at once."""
    failures = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        run = Shelter(str(Path(scratch).resolve())).standing
        future = "".join(f"{s.code}\n" for s in statements if s.code.startswith("from __future__"))
        for each in statements:
            if not (each.is_import and page_lacks(each.node)) or each.binds & LENDERS:
                try:
                    Guard(SECONDS).run(run()(exec), future + each.code, values)
                except FAILURES as error:
                    failures[each] = describe(error).partition("\n")[0]
    return failures


if __name__ == "__main__":
    try:
        publish_saved(*map(Path, sys.argv[1:]))
    except (PublishError, OSError) as refusal:
        sys.exit(str(refusal))
