"""For contributors: `python -m chase_classroom.refresh [NOTEBOOK ...]` renews lessons.

Each starter cell is written from its exercise, the saved outputs are made again, and the sittings
are timed.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from nbclient.exceptions import CellExecutionError

from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase_classroom.editions import sittings, spoilers


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m chase_classroom.refresh",
        description="Write the starter cells, run the lessons, and save their outputs.",
    )
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: all in ./notebooks")
    paths = parser.parse_args(arguments).notebooks or sorted(Path("notebooks").glob("*.ipynb"))
    if not paths:
        parser.error("there is no ./notebooks here: run this at the top of the checkout")
    failures = 0
    for path in paths:
        try:
            lesson = lesson_files.read(path)
            for id, cell in lesson_files.tagged(lesson, "exercise").items():
                cell.source = find(id).starter_cell
            lesson = lesson_files.executed(lesson)
            spoilers.put_away(lesson)
            sittings.write_headings(lesson)
            lesson_files.write(lesson, path)
            times = [each.minutes for each in sittings.sittings(lesson)]
            print(f"{path.name}: refreshed" + f"; its sittings take {times} minutes" * bool(times))
        except (CellExecutionError, OSError, ValueError) as error:
            failures += 1
            print(f"{path.name}: left as it was. {error}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
