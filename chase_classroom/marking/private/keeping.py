"""In a student's kernel, only the check itself has an instructor's exercises whole.

That shuts the ways which the course offers. It is no sandbox: the check runs in this process.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from chase.course.checks import catalog, checking
from chase.course.checks.exercise import Case, Exercise, Wrong
from chase.course.checks.result import Result
from chase_classroom.marking.private.files import load_in_place

_verdict = checking._verdict


class Keeper:
    def __init__(self) -> None:
        self.ids: list[str] = []
        self._whole: dict[str, Exercise] = {}
        self._judged: set[str] = set()  # what the judges have said, knowing the right result
        self._modules: set[str] = set()
        self._home = ""

    def load(self, files: Sequence[str], home: str) -> None:
        self.ids = [id for file in files for id in load_in_place(Path(file))]
        for id in dict.fromkeys(self.ids):
            exercise = catalog.find(id)
            self._whole[id] = self._discreet(exercise)
            catalog._loaded[id] = _hollow(exercise)
        for exercise in self._whole.values():
            sys.modules.pop(exercise.module.__name__, None)
        vars(checking)["_verdict"] = self._verdict
        self._modules = {Path(file).stem for file in files} - sys.stdlib_module_names
        self._home = home
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        """`import ours` looks beside the notebook alone, whatever else is on Python's path."""
        if name not in self._modules:
            return None
        if spec := PathFinder.find_spec(name, [self._home]):
            return spec
        raise ImportError(f"{name}.py cannot be imported during marking")

    def models(self, ids: Sequence[str]) -> dict[str, Any]:
        return {self._whole[id].name: self._whole[id].model for id in ids}

    def withheld(self, result: Result) -> list[str]:
        """The parts of a result that draw on the model answer or quote its file."""
        exercise = self._whole.get(result.exercise)
        if exercise is None or result.status != "failed":
            return []
        parts = [max((s for s in self._judged if s in result.summary), key=len, default="")]
        lines = Path(str(exercise.module.__file__)).read_text("utf-8", "replace").splitlines()
        if result.where.rpartition("\n")[2].strip() in map(str.strip, lines):
            parts.append(result.where)
        return [part for part in parts if part]

    def _verdict(self, exercise: Exercise, *rest: Any) -> Result:
        return _verdict(self._whole.get(exercise.id, exercise), *rest)

    def _discreet(self, exercise: Exercise) -> Exercise:
        """The exercise with no picture of a right result, and with its judge's words noted."""

        def judge(case: Case, got: Any, right: Any) -> str | None:
            try:
                problem = exercise.judge(case, got, right)
            except Wrong as wrong:
                problem = str(wrong)
            self._judged.add(str(problem or ""))
            return problem

        return replace(exercise, judge=judge, reveal=False)


class _Hollow(Exercise):
    """What `solution` and `hint` get to see."""

    is_private = True


def _hollow(exercise: Exercise) -> Exercise:
    told = ["id", "lesson", "title", "name", "starter", "hints", "seconds", "points", "optional"]
    told.append("hand_on")  # so that `yours_or_model` gives what it does in the notebook
    return _Hollow(**{field: getattr(exercise, field) for field in told})
