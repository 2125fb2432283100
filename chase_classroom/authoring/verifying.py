"""Try a handed-out file as a student will: in another process, alone in its folder.

Every answer that the instructor's file knows must fare the same with both files.
"""

import ast
import inspect
import json
import linecache
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from chase.course.checks.catalog import defined_in, read_exercises
from chase.course.checks.checking import verdict
from chase.course.checks.exercise import Exercise
from chase.course.checks.result import Result
from chase.guard import FAILURES
from chase_classroom.authoring.loading import one_line, working_in
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.sealing import Handout


def verify(handout: Handout, file: Path, folder: Path) -> None:
    """Refuse a handout that differs from `file`, whose code is to be run in `folder`."""
    with tempfile.TemporaryDirectory(prefix="chase-", ignore_cleanup_errors=True) as scratch:
        Path(scratch, file.name).write_text(handout.text, encoding="utf-8")
        # Sets of text come in another order there, as they will for a student.
        hashing = {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"}
        command = [sys.executable, "-P", "-m", __name__, scratch, str(file), str(folder)]
        command += map(str, handout.seeds)
        ran = subprocess.run(command, env=os.environ | hashing, capture_output=True)
        report = Path(scratch, "report.json")
        if not report.exists():
            last = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise Refusal(f"the handed-out {file.name} could not be tried: {last}")
        if fault := json.loads(report.read_text(encoding="utf-8")):
            raise Refusal(f"without its answers, {file.name} would not work: {fault}")


def _faults(scratch: Path, file: Path, folder: Path, seeds: Sequence[int]) -> Iterator[str]:
    os.chdir(scratch)
    handed = read_exercises(scratch / file.name)
    with working_in(folder):
        whole = defined_in(_with_the_classes_of(next(iter(handed.values())).module, file))
    for id, exercise in whole.items():
        if hasattr(handed[id].module, exercise.name):
            yield f"it would still have `{exercise.name}`"
        for seed in seeds:
            for what, answer in _answers(exercise):
                found = verdict(handed[id], answer, seed)
                with working_in(folder):
                    expected = verdict(exercise, answer, seed)
                if difference := _difference(exercise, handed[id], expected, found):
                    yield f"{id}, seed {seed}: {what} {difference}"
        if exercise.mistakes and handed[id].reveal == exercise.reveal:
            wrong = exercise.variant(exercise.mistakes[0].answer)
            if not verdict(handed[id], wrong).picture:
                with working_in(folder):
                    if verdict(exercise, wrong).picture:
                        yield f"{id}: a wrong answer gets no picture"


def _answers(exercise: Exercise) -> Iterator[tuple[str, Any]]:
    yield "the model answer", exercise.model
    yield "the starter", exercise.untouched()
    for number, way in enumerate(exercise.other_ways, 1):
        yield f"other way {number}", exercise.variant(way)
    for mistake in exercise.mistakes:
        yield f"the mistake {mistake.name!r}", exercise.variant(mistake.answer)


def _difference(whole: Exercise, handed: Exercise, expected: Result, found: Result) -> str | None:
    if expected.status != found.status:
        return f"is {found.status}, and not {expected.status}. {found.summary}"
    names = {a.name: b.name for a, b in zip(whole.mistakes, handed.mistakes, strict=True)}
    if expected.mistake in names and found.mistake != names[expected.mistake]:
        return f"is taken for {found.mistake!r}"
    return None


def _with_the_classes_of(handed: ModuleType, file: Path) -> ModuleType:
    """The instructor's file. A class that is in both is one class, or nothing would be equal."""
    module = ModuleType("chase_whole_exercises")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    classes = {name: value for name, value in vars(handed).items() if inspect.isclass(value)}
    linecache.checkcache(str(file))
    body = ast.parse(file.read_bytes()).body
    futures = [node for node in body if getattr(node, "module", "") == "__future__"]
    for node in body:
        statement = ast.Module([*futures, node], [])
        exec(compile(statement, file, "exec", dont_inherit=True), vars(module))
        vars(module).update({name: classes[name] for name in classes.keys() & vars(module).keys()})
    return module


def _main(scratch: str, file: str, folder: str, *seeds: str) -> None:
    try:
        fault = next(_faults(Path(scratch), Path(file), Path(folder), [*map(int, seeds)]), "")
    except FAILURES as error:
        fault = one_line(error)
        if "come out differently" in fault:
            fault = (
                f"{fault.partition(' come')[0].partition('The ')[2]} differ from one run of Python "
                "to the next; use only `rng`, and sort a set before you pick from it"
            )
    Path(scratch, "report.json").write_text(json.dumps(" ".join(fault.split())), encoding="utf-8")


if __name__ == "__main__":
    _main(*sys.argv[1:])
