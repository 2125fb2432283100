"""Find a word-for-word copy of an answer. No search can find more for sure, so none is tried."""

import ast
import inspect
import re
from collections.abc import Iterator, Sequence
from functools import cache

from chase.course.checks.exercise import Edit, Exercise
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.stripping import bare, outline_of

ENOUGH = 12  # characters: anything shorter turns up by chance


def refuse_copies(text: str, exercises: Sequence[Exercise], where: str, advice: str) -> None:
    for exercise in exercises:
        if has_copy(text, exercise):
            raise Refusal(f"{where} holds the answer to {exercise.id}: {advice}")


def has_copy(text: str, exercise: Exercise) -> bool:
    """Whether each line that a right answer adds to the starter is there, however it is spaced."""
    text, given = _squeezed(text), _squeezed(exercise.starter_cell)
    for source in _right_answers(exercise):
        added = [line for line in _lines(source) if line not in given]
        if sum(map(len, added)) >= ENOUGH and all(line in text for line in added):
            return True
    return False


def _right_answers(exercise: Exercise) -> Iterator[str]:
    yield exercise.solution
    for way in exercise.other_ways:
        if isinstance(way, Edit):
            yield way.apply(exercise.solution)
        elif inspect.isfunction(way) and way.__globals__ is vars(exercise.module):
            if node := outline_of(exercise.module).function(way.__code__):
                yield ast.unparse(node.body if isinstance(node, ast.Lambda) else node)
        elif inspect.isclass(way) and way.__module__ == exercise.module.__name__:
            yield outline_of(exercise.module).text([way.__name__])


@cache
def _lines(source: str) -> list[str]:
    """What the code does, line by line: no imports or headings, nor where a long value goes."""
    lines = map(str.strip, ast.unparse(bare(ast.parse(source))).splitlines())
    doing = (line for line in lines if not re.match(r"(def|class|import|from) |@|pass$", line))
    return [_squeezed(re.sub(r"^(return |\w+ = (?=.{16}))", "", line)) for line in doing]


def _squeezed(text: str) -> str:
    """Without what two people, or a formatter, would write differently."""
    return re.sub(r"""\\n|[\s\0'"(),]""", "", text)
