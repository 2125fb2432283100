"""What an exercise is made of."""

from __future__ import annotations

import inspect
import math
import re
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from chase.course.checks.source import build, excerpt
from chase.course.checks.starters import starter_of, unmarked
from chase.course.statements import statements_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Case:
    """One situation to try an answer in: a title, and named values that read as attributes.

    The title is shown to the student, as in "From (1, 1) to (5, 1), with a tunnel".
    """

    def __init__(self, title: str, /, *, size: float | None = None, **values: Any) -> None:
        self.title = title
        self.values = values
        maze = values.get("maze")
        area = maze.width * maze.height if maze is not None else 0
        self.size = area if size is None else size

    def __getattr__(self, name: str) -> Any:
        try:
            return self.__dict__["values"][name]
        except KeyError:
            raise AttributeError(f"this case has no {name!r}") from None


Cases = Iterator[Case]
Sign = Callable[[Case, Any, Any], bool]


class Wrong(Exception):
    """Raise this in `run` to fail a case with one sentence, as for a result of the wrong shape."""


@dataclass(frozen=True)
class Crash:
    """Stands for the result of a case in which the answer raised, or was stopped."""

    summary: str
    report: str = field(default="", compare=False)
    stopped: bool = False


class Edit:
    """A variant of the model answer, given as old text, new text, old text, new text..."""

    def __init__(self, *texts: str) -> None:
        self.pairs = list(zip(texts[::2], texts[1::2], strict=True))

    def apply(self, source: str) -> str:
        for old, new in self.pairs:
            if source.count(old) != 1:
                raise ValueError(f"{old!r} is in the model answer {source.count(old)} times")
            source = source.replace(old, new)
        return source


@dataclass(frozen=True, eq=False)
class Mistake:
    """A known wrong answer, and what to tell a student whose answer behaves like it.

    It is recognised when every result equals that of `answer` or, if there is a `sign`, when
    `sign(case, got, right)` holds in every failing case.
    """

    name: str
    diagnosis: str
    answer: Any
    sign: Sign | None = None

    def says(self, diagnosis: str, sign: Sign | None = None) -> Mistake:
        return replace(self, diagnosis=diagnosis, sign=sign or self.sign)


def mistake(name: str, answer: Any = Edit, sign: Sign | str | None = None) -> Mistake:
    """A wrong answer, still without its diagnosis.

    With no `answer`, the text says how to spoil the model answer: "old -> new", or with a name
    and as many edits as it takes, "name | old -> new | old -> new". A `sign` that is a text
    is looked for in the error that an answer raises.
    """
    sign = crashes_with(sign) if isinstance(sign, str) else sign
    if answer is not Edit:
        return Mistake(name, "", answer, sign)
    parts = name.split(" | ")
    edits = [re.split(r" ->(?: |\Z)", part, maxsplit=1) for part in parts]
    if len(edits[0]) == 1:
        name = edits.pop(0)[0]
    if {len(edit) for edit in edits} != {2}:
        raise ValueError(f'Write the mistake {name!r} as "old -> new", or "name | old -> new".')
    return Mistake(name, "", Edit(*(text for edit in edits for text in edit)), sign)


def crashes_with(words: str) -> Sign:
    """The sign of a mistake that is known by some words in its error."""
    return partial(has_words, words)


def has_words(words: str, case: Case, got: Crash, right: Any) -> bool:
    return words in got.summary


_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxset = _SHORT.maxfrozenset = 8
_SHORT.maxstring = _SHORT.maxother = 60


def brief(value: object) -> str:
    """A value as it should stand in a message: its repr, cut short, marked as code."""
    text = re.sub(r" at 0x\w+", "", _SHORT.repr(value))  # an address tells a student nothing
    return "`" + text.replace("`", "'") + "`"


def call(answer: Any, case: Case) -> Any:
    """The usual `run`: call the answer with the case's values, in their order."""
    return answer(*case.values.values())


def equal(case: Case, got: Any, right: Any) -> str | None:
    """The usual `judge`: only the model answer's result will do."""
    return None if got == right else f"You gave {brief(got)}; it should be {brief(right)}."


def as_it_is(answer: Any) -> Any:
    return answer


def no_cases(rng: Random) -> Cases:
    yield from ()


PARTS = ("cases", "run", "judge", "remark", "draw", "hand_on")  # which its file may supply


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """Everything about one exercise. Its model answer is whatever its file calls `name`.

    docs/exercises.md describes each field.
    """

    id: str = ""
    lesson: int = -1
    title: str
    name: str = ""
    starter: str = ""
    cases: Callable[[Random], Iterable[Case]] = no_cases
    run: Callable[[Any, Case], Any] = call
    judge: Callable[[Case, Any, Any], str | None] = equal
    remark: Callable[[Case, Any, Any], str | None] | None = None
    draw: Callable[[Axes, Case, Any], object] | None = None
    hand_on: Callable[[Any], Any] = as_it_is
    reveal: bool = True
    hints: Sequence[str] = ()
    mistakes: Sequence[Mistake] = ()
    other_ways: Sequence[Any] = ()
    harmless: Mapping[str, str] = field(default_factory=dict)
    seconds: float = 2.0
    points: float = 1
    optional: bool = False
    equivalents: Sequence[str] = ()  # the package's own code for it, as "chase.search:bfs"
    module: ModuleType = field(default=ModuleType("unloaded"), repr=False)  # set by the catalog

    is_private: ClassVar[bool] = False  # was it handed out without its model answer?

    def __post_init__(self) -> None:
        if not (isinstance(self.points, int | float) and 0 <= self.points < math.inf):
            raise ValueError(
                f"{self.id or self.title}: points must be 0 or more, and not {self.points!r}"
            )

    def found_in(self, module: ModuleType) -> Exercise:
        """The whole exercise. One with no `id` takes what it leaves out from its file."""
        file = Path(inspect.getfile(module))
        taken: dict[str, Any] = {}
        if not self.id:
            taken["id"] = file.stem
            for part in PARTS:
                if hasattr(module, part) and getattr(self, part) is getattr(Exercise, part):
                    taken[part] = getattr(module, part)
        if self.lesson < 0 and (folder := re.match(r"l(\d+)_", file.parent.name)):
            taken["lesson"] = int(folder[1])
        if not self.name:
            names = [n for line in statements_of(self.starter_cell) for n in sorted(line.binds)]
            taken["name"] = names[-1] if names else ""
        elif not self.starter:
            taken["starter"] = starter_of(inspect.getsource(module), self.name)
        whole = replace(self, module=module, **taken)
        if whole.lesson < 0 or whole.cases is no_cases or not whole.name:
            raise ValueError(f"{file.name}: {whole.id} needs a `lesson`, a `name` and `cases`.")
        return whole

    @property
    def model(self) -> Any:
        return getattr(self.module, self.name)

    @property
    def home(self) -> ModuleType:
        """Where the model answer is written: here, unless it is a class of `chase.course`."""
        module = inspect.getmodule(self.model) if inspect.isclass(self.model) else None
        return module if module and module.__name__.startswith("chase.course.") else self.module

    @property
    def is_function(self) -> bool:
        return inspect.isfunction(self.model)

    def right_results(self, seed: int) -> Sequence[Any]:
        return [self.run(self.model, case) for case in self.cases(Random(seed))]

    @cached_property
    def solution(self) -> str:
        """The model answer as a cell that runs by itself: with its imports and helpers."""
        return unmarked(excerpt(inspect.getsource(self.home), self.name))

    @cached_property
    def starter_cell(self) -> str:
        return inspect.cleandoc("\n" + self.starter).strip()

    def untouched(self) -> Any:
        """The answer that a student has after running the starter cell as it comes."""
        return build(self.starter_cell, self.name, vars(self.home))

    def variant(self, answer: Any) -> Any:
        """A known wrong answer or another right one, built first if it is an `Edit`."""
        if isinstance(answer, Edit):
            return build(answer.apply(self.solution), self.name, vars(self.home))
        return answer
