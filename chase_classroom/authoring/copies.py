"""Find a copy of an answer, word for word or with other names. No search can be sure of more."""

import ast
import inspect
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from chase.course.checks.exercise import Edit, Exercise
from chase.course.statements import plain_python
from chase_classroom.authoring.loading import code_in
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.stripping import Function, bare, outline_of

ENOUGH = 12  # characters: anything shorter turns up by chance


def refuse_copies(text: str, exercises: Sequence[Exercise], where: str, advice: str) -> None:
    for exercise in exercises:
        if has_copy(text, exercise) or _has_renamed_copy(text, exercise):
            raise Refusal(f"{where} holds the answer to {exercise.id}: {advice}")


def has_copy(text: str, exercise: Exercise) -> bool:
    """Whether each line that a right answer adds to the starter is there, however it is spaced."""
    text, given = _squeezed(text), _squeezed(exercise.starter_cell)
    for source in _right_answers(exercise):
        added = [line for line in _lines(source) if line not in given]
        if sum(map(len, added)) >= ENOUGH and all(line in text for line in added):
            return True
    return False


def _has_renamed_copy(text: str, exercise: Exercise) -> bool:
    """Whether some code defines all that a right answer adds to the starter, under any names."""
    blocks = [text, *re.findall(r"(?s)```\w*\n(.*?)```", text)]
    there = {shape for block in blocks for shape in _shapes(plain_python(block))}
    given = _shapes(exercise.starter_cell)
    for source in _right_answers(exercise) if there else ():
        last = ast.unparse(code_in(source).body[-1])  # a copy may leave its helpers as they are
        for added in _shapes(source) - given, _shapes(last) - given:
            if added <= there and sum(map(len, added)) >= 2 * ENOUGH:
                return True
    return False


def _shapes(source: str) -> set[str]:
    """Each function's body, in which the names that the code gives are numbered as they come."""
    code = code_in(source)
    top = {each.name for each in code.body if isinstance(each, ast.FunctionDef | ast.ClassDef)}
    return {_shape(bare(node), top) for node in ast.walk(code) if isinstance(node, Function)}


def _shape(function: Any, top: set[str]) -> str:
    body = [ast.Return(function.body)] if isinstance(function, ast.Lambda) else function.body
    parts: list[Any] = [part for each in (function.args, *body) for part in ast.walk(each)]
    fields = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name"}
    named = [(part, fields[type(part)]) for part in parts if type(part) in fields]
    own = top | {getattr(p, f) for p, f in named if not isinstance(vars(p).get("ctx"), ast.Load)}
    letters: dict[str, str] = {}
    for part, field in named:
        if (name := getattr(part, field)) in own:
            setattr(part, field, letters.setdefault(name, chr(0x100 + len(letters))))
    return " ".join(map(ast.unparse, [function.args, *body]))


def _right_answers(exercise: Exercise) -> Iterator[str]:
    yield exercise.solution
    for way in exercise.other_ways:
        if isinstance(way, Edit):
            yield way.apply(exercise.solution)
        elif inspect.isfunction(way) and way.__globals__ is vars(exercise.module):
            if node := outline_of(exercise.module).function(way.__code__):
                yield ast.unparse(node)
        elif inspect.isclass(way) and way.__module__ == exercise.module.__name__:
            yield outline_of(exercise.module).text([way.__name__])


@cache
def _lines(source: str) -> list[str]:
    """What the code does, line by line: no imports or headings, nor where a long value goes."""
    lines = map(str.strip, ast.unparse(bare(ast.parse(source))).splitlines())
    doing = (line for line in lines if not re.match(r"(def|class|import|from) |@|pass$", line))
    return [
        _squeezed(re.sub(r"^(return |lambda[^:]*: |\w+ = (?=.{16}))", "", line)) for line in doing
    ]


def _squeezed(text: str) -> str:
    """Without what two people, or a formatter, would write differently."""
    return re.sub(r"""\\n|[\s\0'"(),]""", "", text)
