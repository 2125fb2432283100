"""The short form of an exercise. Its kind runs, judges, draws and hands on the answer.

Every kind is called as `kind(title, answer, cases=..., hints=..., mistakes=...)`, and takes any
other field of `Exercise` too. `cases` is a list of rows, or a dict of them by title, or a function
of `rng` that gives either. So is `generated`, whose rows come after them.

Files that `chase export` handed out call the public functions of this package by name, so those
keep their names and parameters. A test lists them, and no such file calls a name with a `_` first.
"""

import inspect
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from pprint import pformat
from random import Random
from types import ModuleType
from typing import Any

from matplotlib.axes import Axes

from chase.course.answers import giving, judge_test, run_test
from chase.course.checks.exercise import (
    PARTS,
    Case,
    Cases,
    Edit,
    Exercise,
    Mistake,
    as_it_is,
    brief,
    mistake,
)
from chase.course.checks.starters import starter_of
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
        in_file = {k: v for k, v in vars(module).items() if k in (*PARTS, "generated")}
        fields = {**self.usual, **({} if self.id else in_file), **self.given}
        rows = fields.pop("cases", ()), fields.pop("generated", ())
        to_case = fields.pop("case", None)
        if any(rows):
            fields["cases"] = partial(cases_from, rows, to_case)
        if isinstance(edit := fields.get("starter"), Edit):  # the answer itself, with a fault
            source = inspect.getsource(module)
            fields["starter"] = edit.apply(starter_of(source, self.name, whole=True))
        own, general = (_listed(each.get("mistakes", ())) for each in (self.given, self.usual))
        fields["mistakes"] = own + general
        return Exercise(title=self.title, name=self.name, **fields).found_in(module)


def kind(**usual: Any) -> Callable[..., Exercise]:
    """A kind of your own, from the fields that its exercises share.

    `case` makes a `Case` of a row of plain data, and `mistakes` follow each exercise's own.
    """

    def make(title: str, answer: Any, **given: Any) -> Exercise:
        name = answer if isinstance(answer, str) else answer.__name__
        return Short(id=given.get("id", ""), title=title, name=name, given=given, usual=usual)

    return make


def cases_from(sources: Any, to_case: Callable[[Any], Case] | None, rng: Random) -> Cases:
    for source in sources:
        rows = source(rng) if callable(source) else source
        for title, row in rows.items() if isinstance(rows, Mapping) else (("", r) for r in rows):
            case = to_case(row) if to_case and not isinstance(row, Case) else row
            if not isinstance(case, Case):
                raise ValueError(f"Each case of this kind is a `Case(...)`, and not {row!r}.")
            values = case.values if callable(source) else _copied(case.values)
            yield Case(title or case.title, size=case.size, **values)


def _copied(values: Mapping[str, Any]) -> dict[str, Any]:
    """An answer may spoil what it is given, and the next answer must not notice."""
    return {k: v.but() if isinstance(v, Maze) else deepcopy(v) for k, v in values.items()}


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
        run=partial(run_function, names, gives, changes),
        draw=draw_result,
        hand_on=as_it_is if gives is as_it_is or changes else giving(gives),
    )(title, answer, **given)


def _arguments(names: tuple[str, ...], about: str, row: Any) -> Case:
    values = dict(zip(names, row if len(names) > 1 else [row], strict=True))
    shown = ", ".join(f"`{k} = {v!r}`" for k, v in values.items() if not isinstance(v, Maze))
    return Case(about.format(**values) or f"For {shown or 'this maze'}", **values)


def run_function(
    names: tuple[str, ...], gives: Reader, changes: str, answer: Any, case: Case
) -> Any:
    result = answer(*(case.values[name] for name in names))
    return gives(case.values[changes] if changes else result)


def draw_result(ax: Axes, case: Case, result: Any) -> None:
    """A maze as it is; cells on the case's maze, with the given ones in blue; the rest as text."""
    cells = [result] if isinstance(result, Cell) else result
    are_cells = isinstance(cells, list | set) and all(isinstance(each, Cell) for each in cells)
    if isinstance(result, Maze):
        picture(result, ax=ax)
    elif are_cells and "maze" in case.values:
        picture(case.maze, ax=ax)
        draw_cells(ax, [each for each in case.values.values() if isinstance(each, Cell)], SECOND)
        draw_cells(ax, cells)
    else:
        draw_text(ax, pformat(result, width=40, compact=True, sort_dicts=False))


def value(title: str, name: str, *, gives: Reader = as_it_is, **given: Any) -> Exercise:
    """The student sets the variable `name`. A failed check does not give the right value away."""
    only, run = Case(f"Your `{name}`"), partial(run_value, gives)
    usual = kind(cases=[only], run=run, judge=judge_value, draw=draw_result, reveal=False)
    return usual(title, name, **given)


def run_value(gives: Reader, answer: Any, case: Case) -> Any:
    return gives(answer)


def judge_value(case: Case, got: Any, right: Any) -> str | None:
    return None if got == right else f"It is {brief(got)}, which is not right."


def _suspect(row: tuple[str, Any, bool]) -> Case:
    title, subject, correct = row
    return Case(title, subject=subject, correct=correct)


exercise = kind(draw=draw_result)
"""The student writes anything else, and the exercise has a `run` of its own."""

test = kind(case=_suspect, run=run_test, judge=judge_test, reveal=False)
"""The student writes a test. A case is its title, the thing to test, and whether that is right."""
