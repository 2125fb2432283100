"""The short form of an exercise. Its kind runs, judges, draws and hands on the answer.

Every kind is called as `kind(title, answer, cases=..., hints=..., mistakes=...)`, and takes any
other field of `Exercise` too.
"""

import inspect
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from types import ModuleType
from typing import Any

from matplotlib.axes import Axes

from chase.course.answers import as_cell, as_cells, giving, judge_test, run_test
from chase.course.checks.exercise import (
    PARTS,
    Case,
    Cases,
    Exercise,
    Mistake,
    as_it_is,
    brief,
    mistake,
)
from chase.course.drawing import SECOND, draw_cells, draw_text
from chase.grid import Cell
from chase.maze import Maze
from chase.view import picture

Reader = Callable[[Any], Any]  # takes a result in any fair form, or raises `Wrong`


@dataclass(frozen=True, kw_only=True)
class Short(Exercise):
    """What a kind gives. It becomes a plain `Exercise` once its file is known."""

    given: Mapping[str, Any] = field(default_factory=dict)
    usual: Mapping[str, Any] = field(default_factory=dict)

    def found_in(self, module: ModuleType) -> Exercise:
        in_file = {part: getattr(module, part) for part in PARTS if hasattr(module, part)}
        fields = {**self.usual, **({} if self.id else in_file), **self.given}
        to_case = fields.pop("case", None)
        if "cases" in fields:
            fields["cases"] = partial(cases_from, fields["cases"], to_case)
        own, general = (_listed(each.get("mistakes", ())) for each in (self.given, self.usual))
        fields["mistakes"] = own + general
        return Exercise(title=self.title, name=self.name, **fields).found_in(module)


def kind(**usual: Any) -> Callable[..., Exercise]:
    """A kind of your own, from the fields that its exercises share.

    `case` makes a `Case` of a row of plain data, and `mistakes` follow each exercise's own.
    """

    def exercise(title: str, answer: Any, **given: Any) -> Exercise:
        name = answer if isinstance(answer, str) else answer.__name__
        return Short(id=given.get("id", ""), title=title, name=name, given=given, usual=usual)

    return exercise


def cases_from(rows: Any, to_case: Callable[[Any], Case] | None, rng: Random) -> Cases:
    """`rows` is a list, or a dict by title, or a function of `rng` that gives either."""
    made = rows(rng) if callable(rows) else rows
    for title, row in made.items() if isinstance(made, Mapping) else (("", row) for row in made):
        case = to_case(row) if to_case and not isinstance(row, Case) else row
        if not isinstance(case, Case):
            raise ValueError(f"Each case of this kind is a `Case(...)`, and not {row!r}.")
        values = case.values
        if made is rows:  # an answer may spoil what it is given, and the next must not notice
            values = {k: v.but() if isinstance(v, Maze) else deepcopy(v) for k, v in values.items()}
        yield Case(title or case.title, size=case.size, **values)


def _listed(mistakes: Any) -> list[Mistake]:
    if not isinstance(mistakes, Mapping):
        return list(mistakes)
    return [
        replace(mistake(how) if isinstance(how, str) else how, diagnosis=" ".join(words.split()))
        for how, words in mistakes.items()
    ]


def function(
    title: str,
    answer: Callable[..., Any],
    *,
    gives: Reader = as_it_is,
    about: str = "",
    changes: str = "",
    **given: Any,
) -> Exercise:
    """The student writes a function. A case is a tuple of its arguments, or its only argument.

    `gives` reads a result in any fair form, as `as_cell` does. `about` is a case's title, in which
    `{name}` stands for that argument. If the function is to write into an argument, and not to
    return anything, `changes` names it.
    """
    names = tuple(inspect.signature(answer).parameters)
    return kind(
        case=partial(_arguments, names, about),
        run=partial(_call, names, gives, changes),
        draw=partial(_draw, gives),
        hand_on=as_it_is if gives is as_it_is or changes else giving(gives),
    )(title, answer, **given)


def _arguments(names: tuple[str, ...], about: str, row: Any) -> Case:
    values = dict(zip(names, row if len(names) > 1 else [row], strict=True))
    shown = ", ".join(f"`{k} = {v!r}`" for k, v in values.items() if not isinstance(v, Maze))
    return Case(about.format(**values) or f"For {shown or 'this maze'}", **values)


def _call(names: tuple[str, ...], gives: Reader, changes: str, answer: Any, case: Case) -> Any:
    result = answer(*(case.values[name] for name in names))
    return gives(case.values[changes] if changes else result)


def _draw(gives: Reader, ax: Axes, case: Case, result: Any) -> None:
    """Cells are marked on the case's maze, with the given ones in blue. The rest is text."""
    cells = [result] if gives is as_cell else result
    are_cells = isinstance(cells, list | set) and all(isinstance(each, Cell) for each in cells)
    if "maze" not in case.values or not are_cells:
        return draw_text(ax, brief(result).strip("`"))
    picture(case.maze, ax=ax)
    draw_cells(ax, [each for each in case.values.values() if isinstance(each, Cell)], SECOND)
    draw_cells(ax, as_cells(cells))


def value(title: str, name: str, *, gives: Reader = as_it_is, **given: Any) -> Exercise:
    """The student sets the variable `name`. A failed check does not give the right value away."""
    only = Case(f"Your `{name}`")
    usual = kind(cases=[only], run=partial(_read, gives), judge=_same, reveal=False)
    return usual(title, name, **given)


def _read(gives: Reader, answer: Any, case: Case) -> Any:
    return gives(answer)


def _same(case: Case, got: Any, right: Any) -> str | None:
    return None if got == right else f"It is {brief(got)}, which is not right."


def _suspect(row: tuple[str, Any, bool]) -> Case:
    title, subject, correct = row
    return Case(title, subject=subject, correct=correct)


test = kind(case=_suspect, run=run_test, judge=judge_test, reveal=False)
"""The student writes a test. A case is its title, the thing to test, and whether that is right."""
