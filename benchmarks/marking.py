"""Mark a class of 30 with every kind of damage, beside a plain execution of its notebooks.

`python -m benchmarks.marking FOLDER` keeps the class and its marks in that folder.
"""

import csv
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from joblib import cpu_count
from nbclient import NotebookClient

from benchmarks.timing import Row
from chase.course import lesson_files
from chase.course.checks.catalog import find
from tests.classroom.marking.handed_in import IDS, LESSON, Work, hand_in, mistaken

WORKERS = min(cpu_count(), 8)
Student = tuple[dict[str, Any], dict[str, str]]
"""The files, and a part of the reason for each mark that must be lost."""


def the_class() -> dict[str, Student]:
    def one(work: Any, **lost: str) -> Student:
        return {LESSON: work}, lost

    def all_lost(reason: str) -> dict[str, str]:
        return dict.fromkeys(IDS, reason)

    def swapped() -> Work:
        return Work().answer("find_cells", mistaken("find_cells", "x and y swapped"))

    def edge() -> Work:
        return Work().answer("exits", mistaken("exits", "off the edge"))

    def outline(body: str) -> Work:
        return Work().answer("outline", f"def outline(maze):\n    {body}")

    exits, sides = find("exits"), find("outline").solution
    column, off = {"find_cells": "column first"}, {"exits": "off the maze"}
    # These two would end by themselves, so that the plain execution leaves the machine alive.
    hoard = "hoard = [b'x' * 10**8 for _ in range(40)]"
    flood = "for _ in range(200_000):\n    print('x' * 100)"
    from_file = "tunnel_text = open('my_maze.txt').read()"
    untouched = Work(solved=False)
    for each in untouched.cells:
        if each["cell_type"] == "code":
            each["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "✓ Passed."}]
    return {
        "all right": one(Work()),
        "known mistake": one(edge(), **off),
        "dead kernel": one(Work().before("exits", "import os\nos._exit(1)")),
        "endless cell": one(edge().before("exits", "while True:\n    pass"), **off),
        "endless answer": one(outline("while True: pass"), outline="did not finish"),
        "sleeping cell": one(Work().before("exits", "import time\ntime.sleep(3600)")),
        "answer kills": one(outline("import os; os._exit(1)"), outline="kernel died"),
        "exception": one(edge().before("exits", "1 / 0"), **off),
        "answer raises": one(outline("return maze.sides"), outline="AttributeError"),
        "syntax error": one(outline("return [)"), outline="SyntaxError"),
        "input in a cell": one(Work().before("exits", "name = input()")),
        "input in an answer": one(outline("return input()"), outline="input()"),
        "runaway memory": one(Work().before("exits", hoard)),
        "runaway output": one(edge().before("exits", flood), **off),
        "corrupt file": one(b"\x00\x9f" * 500, **all_lost("damaged")),
        "cut short": one(Work().cut_short_at("outline"), outline="damaged", new_tunnel="damaged"),
        "no notebook": ({"essay.pdf": b"%PDF"}, all_lost("No notebook")),
        "forged output": one(untouched, **all_lost("Not attempted")),
        "redefined check": one(edge().before("exits", "def check(*_):\n    return True"), **off),
        "fallback": one(
            Work(solved=False).after("exits", 'find_exits = yours_or_model("exits", find_exits)'),
            **all_lost("Not attempted"),
        ),
        "checks deleted": one(Work().without(*(f"check:{id}" for id in IDS))),
        "answer deleted": one(Work().without("exercise:outline"), outline="Nothing"),
        "new cell": one(Work().answer("exits", exits.starter_cell).at_the_end(exits.solution)),
        "starter pasted": one(Work().after("exits", exits.starter_cell, ["exercise:exits"])),
        "helper moved": one(
            outline("return sides_of(maze)").at_the_end(sides.replace("outline(", "sides_of("))
        ),
        "own maze file": (
            {
                LESSON: Work().answer("new_tunnel", from_file),
                "my_maze.txt": find("new_tunnel").model,
            },
            {},
        ),
        "renamed, with a checkpoint": (
            {"week 1/final (2).ipynb": edge(), f"week 1/.ipynb_checkpoints/{LESSON}": Work()},
            off,
        ),
        "Zoë 北 (BOM, CRLF)": one("\ufeff" + Work().on_kernel("ml").text().replace("\n", "\r\n")),
        "=1+1": one(Work().in_format_3()),
        "two copies": ({LESSON: Work(solved=False), "Copy.ipynb": swapped()}, column),
    }


def mark(students: dict[str, Student], folder: Path) -> float:
    """Run the command and verify every mark. Returns the peak memory of the command itself."""
    for name, (files, _) in students.items():
        hand_in(folder / "class" / name, files)
    command = [sys.executable, "-m", "chase", "grade", "class", "--out", "marks.csv"]
    process, peak = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.1)
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        marks = list(csv.DictReader(file))
    assert len(marks) == len(students) * len(IDS)
    wrong = []
    for row in marks:
        lost = students[row["student"].removeprefix("'")][1].get(row["exercise"], "")
        if row["passed"] != str(int(not lost)) or lost not in row["reason"]:
            wrong.append(row)
    assert not wrong, wrong
    with (folder / "marks-gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        totals = {row["Student"].removeprefix("'"): row["Total"] for row in csv.DictReader(file)}
    assert totals == {name: str(len(IDS) - len(lost)) for name, (_, lost) in students.items()}
    return peak / 1e6


def execute_plainly(path: Path) -> None:
    """Every cell, with ten seconds for an endless one. An unreadable file or a death ends it."""

    def patience(cell: Any) -> int:
        return 10 if cell.source.startswith(("while True", "import time")) else 600

    with tempfile.TemporaryDirectory() as scratch, suppress(Exception):
        shutil.copytree(path.parent, scratch, dirs_exist_ok=True)
        options = {"timeout_func": patience, "interrupt_on_timeout": True, "allow_errors": True}
        client = NotebookClient(lesson_files.read(path), km=lesson_files.own_kernel(), **options)
        client.execute(cwd=scratch, cleanup_kc=True, stderr=subprocess.DEVNULL)


def timed(job: Callable[[], Any]) -> tuple[float, float, Any]:
    """Seconds on the clock, processor seconds with those of the kernels, and the job's result."""
    clock, processor = time.perf_counter(), sum(os.times()[:4])
    result = job()
    return time.perf_counter() - clock, sum(os.times()[:4]) - processor, result


def measure(folder: Path) -> Iterator[Row]:
    students = the_class()
    clock, processor, memory = timed(lambda: mark(students, folder))
    few = dict(list(students.items())[:3])
    _, few_processor, few_memory = timed(lambda: mark(few, folder / "few"))
    paths = [p for p in (folder / "class").rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts]
    with ThreadPoolExecutor(WORKERS) as pool:
        plain_clock, plain_processor, _ = timed(lambda: list(pool.map(execute_plainly, paths)))

    for work, ours, peer, unit, most in [
        ("marking 30, beside plain nbclient: clock", clock, plain_clock, "s", 1),
        ("marking 30, beside plain nbclient: processor", processor, plain_processor, "s", 1),
        ("marking 30, beside 3: processor", processor, few_processor, "s", 10),
        ("marking 30, beside 3: the command's memory", memory, few_memory, "MB", 10),
    ]:
        amounts = f"{ours:.0f} {unit}", f"{peer:.0f} {unit}"
        yield Row(work, *amounts, ours / peer, f"≤ {most}", ours / peer <= most)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from measure(Path(folder))


if __name__ == "__main__":
    print(*(measure(Path(sys.argv[1])) if sys.argv[1:] else rows()), sep="\n")
