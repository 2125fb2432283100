"""For contributors: `python -m chase_classroom.refresh [NOTEBOOK ...]` renews lessons.

Each starter cell is written from its exercise, each sitting's opening cell gets its imports, the
saved outputs are made again, and the sittings are timed.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from nbclient.exceptions import CellExecutionError

from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase_classroom.editions import openings, sittings, spoilers


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m chase_classroom.refresh",
        description="Write the starter cells, run the lessons, and save their outputs.",
    )
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: all in ./notebooks")
    parser.add_argument(
        "--alone",
        nargs="*",
        type=int,
        metavar="N",
        help="change nothing, but run these sittings (default: all) each in a fresh kernel",
    )
    parser.add_argument("--solved", action="store_true", help="with --alone: use the models")
    parser.add_argument("--no-run", action="store_true", help="write cells, and keep old outputs")
    options = parser.parse_args(arguments)
    paths = options.notebooks or sorted(Path("notebooks").glob("*.ipynb"))
    if not paths:
        parser.error("there is no ./notebooks here: run this at the top of the checkout")
    failures = 0
    for path in paths:
        try:
            if options.alone is None:
                refresh(path, run=not options.no_run)
            else:
                run_alone(path, options.alone, options.solved)
        except (CellExecutionError, OSError, ValueError) as error:
            failures += 1
            print(f"{path.name}: left as it was. {error}", file=sys.stderr)
    return 1 if failures else 0


def refresh(path: Path, run: bool) -> None:
    lesson = lesson_files.read(path)
    for id, cell in lesson_files.tagged(lesson, "exercise").items():
        cell.source = find(id).starter_cell
    openings.write_openings(lesson)
    if run:
        lesson = lesson_files.executed(lesson)
        spoilers.put_away(lesson)
    sittings.write_headings(lesson)
    lesson_files.write(lesson, path)
    print(f"{path.name}: refreshed")
    for number, each in enumerate(sittings.sittings(lesson), 1):
        lacking = ", ".join(openings.lacking(each))
        print(f"  sitting {number}: {each}" + f"; nothing in it defines {lacking}" * bool(lacking))


def run_alone(path: Path, numbers: Sequence[int], solved: bool) -> None:
    lesson = lesson_files.read(path)
    for number in numbers or range(1, len(sittings.sittings(lesson)) + 1):
        print(f"{path.name}: sitting {number}", flush=True)
        short = sittings.only(lesson, [number])
        lesson_files.executed(lesson_files.solved(short) if solved else short)


if __name__ == "__main__":
    sys.exit(main())
