"""A notebook may import a maze or a helper from `ours.py`. It gets the copy for handing out."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from chase.course.checks.exercise import Exercise
from chase_classroom.authoring.loading import code_in, names_imported
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.sealing import seal
from chase_classroom.authoring.stripping import outline_of
from chase_classroom.marking.reading import Notebook
from chase_classroom.marking.steps import steps_of


def stand_ins(
    files: Sequence[Path], exercises: Sequence[Exercise], notebooks: Sequence[Notebook]
) -> dict[str, str]:
    """The text of each of the instructor's files that some notebook imports, with no answers."""
    texts = {}
    for file in files:
        own = [each for each in exercises if each.module.__file__ == str(file)]
        users = [book for book in notebooks if _imports(book, file.stem)]
        if own and users:
            ids = {each.id for each in own}
            asked = [book for book in notebooks if book in users or book.mentions & ids]
            counts = Counter(name for book in users for name in _names(book, file.stem))
            # A part of an answer is given only if the lesson imports it, and so most notebooks do.
            outline = outline_of(own[0].module)
            parts = outline.own.intersection(outline.reach(each.name for each in own))
            wanted = {
                name
                for name in counts
                if parts.isdisjoint(outline.reach([name])) or counts[name] > len(asked) / 2
            }
            texts[file.name] = _without_answers(own, wanted)
    return texts


def _without_answers(exercises: Sequence[Exercise], wanted: set[str]) -> str:
    outline, names = outline_of(exercises[0].module), vars(exercises[0].module)
    others = [way for e in exercises for way in (*e.other_ways, *(m.answer for m in e.mistakes))]
    answers = {each.name for each in exercises}
    for name, value in names.items():
        if isinstance(value, Exercise) or any(
            value is other for other in others if callable(other)
        ):
            answers.add(name)
    wanted = wanted.union(names.get("__all__", ()))
    wanted = {name for name in wanted & names.keys() if answers.isdisjoint(outline.reach([name]))}
    try:
        return seal(exercises, wanted=wanted).text
    except Refusal:  # a file that was handed out as it is, and not exported
        return outline.text(wanted)


def _imports(notebook: Notebook, module: str) -> bool:
    pattern = rf"(?:from +|import +(?:[\w. ]+, *)*){re.escape(module)}\b"
    return any(re.search(pattern, code) for code in notebook.cells.values())


def _names(notebook: Notebook, module: str) -> set[str]:
    steps = [step for code in notebook.cells.values() for step in steps_of(code)]
    return names_imported([code_in(step.code) for step in steps], module)
