"""A case step by step: the student's own lines as they ran, and what each one changed."""

import inspect
import linecache
import re
import sys
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Reversible
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType, MappingProxyType
from typing import Any, NamedTuple

from chase.course.checks.exercise import Exercise
from chase.guard.blame import is_students

MOST_STEPS = 5000  # that are recorded
SCREENFUL = 24  # that are shown
MOST_ITEMS, MOST_LETTERS = 4, 40  # of one value
_NOTHING = object()


class Row(NamedTuple):
    """One row of what is shown. One with no code is a remark between the steps."""

    line: int
    code: str
    note: str


@dataclass
class Step:
    function: CodeType
    line: int
    code: str
    notes: list[str] = field(default_factory=list)


class Recording:
    """The lines that ran in the notebook's cells, or in the file that the answer is written in.

    An instructor's file is neither, so no line of a private answer is ever recorded.
    """

    def __init__(self, exercise: Exercise, answer: Any) -> None:
        self.calls: list[list[Step]] = []  # each time that the check called the student's code
        self.functions: dict[CodeType, dict[str, Any]] = {}  # those that ran, with their globals
        self.last_call: list[Step] = []  # the own steps of the function that ended last
        self._files = {function.__code__.co_filename for function in functions_of(answer)}
        self._files.discard(getattr(exercise.module, "__file__", ""))
        self._count = self._depth = 0

    @contextmanager
    def listening(self) -> Iterator[None]:
        earlier = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(earlier)

    @property
    def is_whole(self) -> bool:
        return self._count < MOST_STEPS

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        is_own = frame.f_globals.get("__name__") == "__main__" or code.co_filename in self._files
        # A lambda or a comprehension, whose name is in <>, is a part of the line that holds it.
        if not (is_own and self.is_whole and code.co_name[0] != "<" and is_students(code)):
            return None
        if not self._depth:
            self.calls.append([])
        self._depth += 1
        self.functions[code] = frame.f_globals
        given = _values(inspect.getargs(code).args, frame)
        listed = ", ".join(f"{name}={text}" for name, text in given.items() if name != "self")
        self._add(Step(code, 0, f"{code.co_name}({listed})"))
        return self._follower()

    def _follower(self) -> Any:
        """The trace function for one call."""
        own: list[Step] = []
        before: dict[str, str] = {}
        is_raising = False

        def follow(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal is_raising
            if not self.is_whole:
                sys.settrace(None)
                return None
            for name, new in _values(before, frame).items():
                if new and new != before[name]:
                    own[-1].notes.append(f"{name} = {new}")
            before.clear()
            if event == "line":
                text = linecache.getline(frame.f_code.co_filename, frame.f_lineno).rstrip()
                if not own or own[-1].line != frame.f_lineno:  # as in a loop on one line
                    own.append(self._add(Step(frame.f_code, frame.f_lineno, text)))
                before.update(_values(_names_in(text), frame))
                is_raising = False
            elif event == "exception" and own and argument[0] is not StopIteration:
                own[-1].notes.append(argument[0].__name__)
                is_raising = True
            elif event == "return":
                self._depth -= 1
                if own and not is_raising:
                    own[-1].notes.append(f"hands back {shown(argument)}")
                    self.last_call = own
            return follow

        return follow

    def _add(self, step: Step) -> Step:
        self.calls[-1].append(step)
        self._count += 1
        return step

    def rows(self) -> tuple[Row, ...]:
        """At most a screenful: the beginning and the end, less the calls that show nothing new."""
        rows: list[Row] = []
        for entry in self._without_repeats():
            if isinstance(entry, int):
                rows.append(Row(0, "", f"calls left out, which ran the same lines again: {entry}"))
            else:
                rows.append(Row(entry.line, entry.code[:120], ", ".join(entry.notes[-4:])))
        if not self.is_whole:
            rows.append(Row(0, "", f"and so on: only the first {MOST_STEPS} steps were recorded"))
        if len(rows) > SCREENFUL:
            half = SCREENFUL // 2
            rows[half : 1 - half] = [Row(0, "", "the middle is left out")]
        return tuple(rows)

    def _without_repeats(self) -> Iterator[Step | int]:
        """The steps, with a count in place of repeated calls if there is no room for them all."""
        known, skipped = set(), 0
        for call in self.calls:
            path = tuple((step.function, step.line) for step in call)
            if path in known and self._count > SCREENFUL and call is not self.calls[-1]:
                skipped += 1
                continue
            if skipped:
                yield skipped
            known.add(path)
            skipped = 0
            yield from call


def functions_of(answer: Any) -> list[Any]:
    """The answer if it is a function, or else the methods that are written in its class."""
    members = vars(answer if inspect.isclass(answer) else type(answer)).values()
    found = [inspect.unwrap(each) for each in (answer, *members) if callable(each)]
    return list(filter(inspect.isfunction, found))


@lru_cache(maxsize=256)
def _names_in(line: str) -> list[str]:
    """Each `name`, `name.attribute` and so on. Most words that are no variable have no value."""
    chains = [chain.split(".") for chain in re.findall(r"(?<![\w.])[^\W\d][\w.]*", line)]
    return [".".join(chain[: n + 1]) for chain in chains for n in range(len(chain))]


def _values(names: Iterable[str], frame: FrameType) -> dict[str, str]:
    """Each variable or attribute as text, or "" if there is none. No property is run for it."""
    local, texts = frame.f_locals, {}
    for name in names:
        first, *attributes = name.split(".")
        value = local[first] if first in local else frame.f_globals.get(first, _NOTHING)
        for attribute in attributes:
            value = getattr(value, "__dict__", {}).get(attribute, _NOTHING)
        texts[name] = "" if value is _NOTHING else shown(value)
    return texts


def shown(value: Any, depth: int = 3) -> str:
    """A value, cut short. Of an object it names only the class: a `__repr__` could do anything."""
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, int) and value.bit_length() > 100:
        return "<a huge number>"
    if isinstance(value, str):
        return repr(value[:MOST_LETTERS] + "…" * (len(value) > MOST_LETTERS))
    if isinstance(value, float):
        return repr(float(value))
    if value is None or type(value) in (int, bool, range):
        return repr(value)
    if isinstance(value, tuple | list | deque | set | frozenset | dict | MappingProxyType):
        return _collection(value, depth - 1) if depth else "…"
    return f"<{value.__name__ if isinstance(value, type) else type(value).__name__}>"


def _collection(whole: Collection[Any], depth: int) -> str:
    """Its newest items, as those are what a line has just put in."""
    newest = list(islice(reversed(whole) if isinstance(whole, Reversible) else whole, MOST_ITEMS))
    items = [shown(item, depth) for item in reversed(newest)]
    if isinstance(whole, Mapping):
        items = [f"{shown(key, depth)}: {shown(whole[key], depth)}" for key in reversed(newest)]
    if len(whole) > MOST_ITEMS:
        items.insert(0, f"…{len(whole) - MOST_ITEMS} more")
    text = ", ".join(items)
    if isinstance(whole, tuple):
        return f"({text}{',' * (len(whole) == 1)})"
    if isinstance(whole, list | deque):
        return f"[{text}]"
    return f"{{{text}}}" if whole or isinstance(whole, Mapping) else "set()"
