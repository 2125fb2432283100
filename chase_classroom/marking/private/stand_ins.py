"""A notebook may import a maze or a helper from `ours.py`. It gets the copy for handing out."""

import ast
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType

from chase.course.checks import catalog
from chase.course.checks.exercise import Exercise
from chase_classroom.authoring.loading import code_in, names_imported
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.sealing import seal
from chase_classroom.authoring.stripping import Outline, outline_of
from chase_classroom.marking.private.verdicts import is_instructors
from chase_classroom.marking.reading import Notebook
from chase_classroom.marking.steps import steps_of


def write_stand_ins(files: Sequence[Path], notebook: Notebook, home: Path) -> str:
    """Write each file that this student's code imports, and say what it asks for in vain."""
    code = [code_in(step.code) for cell in notebook.cells.values() for step in steps_of(cell)]
    code += [code_in(path.read_bytes()) for path in home.glob("*.py") if path.is_file()]
    modules = {each.module.__file__: each.module for each in catalog.all_exercises()}
    problem = ""
    for file in files:
        if str(file) in modules and _imports(code, file.stem):
            wanted = frozenset(names_imported(code, file.stem))
            text, withheld = _without_answers(modules[str(file)], wanted)
            (home / file.name).write_text(text, encoding="utf-8")
            if withheld:
                listed = [*getattr(modules[str(file)], "__all__", ()), *withheld]
                problem = (
                    f"`{withheld[0]}` is imported from {file.name}, and is part of an answer. "
                    f"If your lesson gives it out, set `__all__ = {listed}` in that file."
                )
    return problem


def built_on(exercise: Exercise, others: Iterable[Exercise]) -> set[str]:
    """The ids of the other exercises whose answers an instructor's model answer uses."""
    if not is_instructors(exercise):
        return set()
    used = outline_of(exercise.module).reach([exercise.name]).keys() - {exercise.name}
    return {each.id for each in others if each.module is exercise.module and each.name in used}


@cache
def _without_answers(module: ModuleType, wanted: frozenset[str]) -> tuple[str, list[str]]:
    """The file's text, and the wanted parts of answers that neither `__all__` nor a check gives."""
    exercises = [each for each in catalog.all_exercises() if each.module is module]
    outline, names = outline_of(module), vars(module)
    others = [way for e in exercises for way in (*e.other_ways, *(m.answer for m in e.mistakes))]
    answers = {each.name for each in exercises}
    shared = set(names.get("__all__", ()))
    parts = outline.own.intersection(outline.reach(answers)).difference(outline.reach(shared))
    for name, value in names.items():
        if isinstance(value, Exercise) or any(value is way for way in filter(callable, others)):
            answers.add(name)
    fair = {n for n in (wanted | shared) & names.keys() if answers.isdisjoint(outline.reach([n]))}
    given = {name for name in fair if parts.isdisjoint(outline.reach([name]))}
    try:
        text = seal(exercises, wanted=given).text
    except Refusal:  # a file that was handed out as it is, and not exported
        text = outline.text(given)
    return text, sorted(fair - given - Outline(text).names)


def _imports(code: Sequence[ast.Module], module: str) -> bool:
    for node in (node for part in code for node in ast.walk(part)):
        match node:
            case ast.ImportFrom(name) if name == module:
                return True
            case ast.Import(aliases) if module in [each.name for each in aliases]:
                return True
    return False
