"""Whose work is an answer? What can be known is whether the course's own answer ran."""

import inspect
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import Any

from chase.course.checks.exercise import Edit, Exercise
from chase.course.checks.trials import Key, trials
from chase.guard import FAILURES

MOST_EVENTS = 300_000  # in one case. Listening slows an answer, and it has a time limit to keep.


class Lookout:
    """Notes which functions run, out of an exercise's model answer and its `equivalents`."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.seen: set[str] = set()
        # By identity: a student who types the same code has code that is equal to ours.
        self._names = {
            id(function.__code__): function.__qualname__
            for ours in (exercise.model, *map(pkgutil.resolve_name, exercise.equivalents))
            for function in _functions_of(ours)
        }

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Python has two hooks. It takes both, since an exercise may need one of them itself."""
        names, left = self._names, MOST_EVENTS
        profiler, tracer = sys.getprofile(), sys.gettrace()

        def hear(frame: FrameType, event: str, argument: object) -> None:
            nonlocal left
            left -= 1
            if left < 0:
                leave()
            elif event == "call" and id(frame.f_code) in names:
                self.seen.add(names[id(frame.f_code)])

        def leave() -> None:
            if sys.getprofile() is hear:
                sys.setprofile(None)
            if sys.gettrace() is hear:
                sys.settrace(None)

        if profiler is None:  # a profiler or a debugger keeps its own
            sys.setprofile(hear)
        if tracer is None:
            sys.settrace(hear)
        try:
            yield
        finally:
            leave()

    def borrowed(self, answer: Any, seed: int, key: Key) -> str:
        """The name of what did the answer's work for it, or "" if the work was its own."""
        exercise = self.exercise
        if self.seen or answer is exercise.model:
            # Some things hold of any right answer: an exercise may run our code by itself, and
            # there is only one `7`. A retyped model answer shows which.
            with suppress(*FAILURES):
                retyped, control = exercise.variant(Edit()), Lookout(exercise)
                list(trials(exercise, retyped, seed, key, listening=control.listening))
                if names := self.seen - control.seen:
                    return min(names)
                if answer is exercise.model and answer is not retyped:
                    return exercise.name
        return ""


def _functions_of(thing: Any) -> list[Any]:
    """A function, or the methods written in a class. Only to make an object does no work."""
    members = vars(thing).items() if inspect.isclass(thing) else [("", thing)]
    found = [getattr(each, "fget", each) for name, each in members if not name.startswith("__")]
    return [
        each for each in map(inspect.unwrap, filter(callable, found)) if inspect.isfunction(each)
    ]
