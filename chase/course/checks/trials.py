"""Try an answer on an exercise's cases, and recognise the known mistakes."""

import inspect
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any

import psutil

from chase.course.checks.exercise import Case, Crash, Exercise, Mistake, Wrong, brief
from chase.course.checks.luck import seeded
from chase.course.checks.sealed import MEDDLED, PASSED, Recorded, Sealed
from chase.guard import FAILURES, Guard, Stopped, describe
from chase.guard.limits import MAX_NEW_MEMORY
from chase.guard.meddling import Meddled, noting_damage, watching

TOO_SLOW = "Your code gives answers, but so slowly that the check was stopped."

Key = Sequence[tuple[Case, Any]]
"""Each case, with the model answer's result for it."""

Listening = Callable[[], AbstractContextManager[object]]
"""Something to listen in while an answer runs."""


@dataclass(frozen=True)
class Trial:
    """How an answer did in one case. `problem` is None if it did right."""

    case: Case
    got: Any
    right: Any
    problem: str | None
    printed: str
    error: BaseException | None = None  # what the answer raised
    damaged: frozenset[int] = frozenset()  # the places of the arguments that it spoilt
    place: int = 0  # of its case, among the others

    @property
    def was_stopped(self) -> bool:
        return isinstance(self.got, Crash) and self.got.stopped


def answer_key(exercise: Exercise, seed: int) -> Key:
    """The cases for a seed, which no answer has touched, each with a right result."""
    with seeded(seed):
        results = exercise.right_results(seed)
    return list(zip(exercise.cases(Random(seed)), results, strict=True))


def trials(
    exercise: Exercise,
    answer: Any,
    seed: int,
    key: Key,
    seconds: float | None = None,
    listening: Listening = nullcontext,
) -> Iterator[Trial]:
    """Try the answer on its own copy of each case, until one has to be stopped."""
    seconds_left, process = 5 * exercise.seconds, psutil.Process()
    most_memory = process.memory_info().rss + MAX_NEW_MEMORY  # for all the cases together
    for place, (own_copy, _) in enumerate(zip(exercise.cases(Random(seed)), key, strict=True)):
        room = max(1, most_memory - process.memory_info().rss)
        guard = Guard(min(seconds or exercise.seconds, seconds_left), memory=room)
        started = time.process_time()
        trial = _trial(exercise, answer, seed, key, place, own_copy, guard, listening)
        seconds_left -= time.process_time() - started + guard.waited / 2
        if seconds_left <= 0:
            trial = replace(trial, got=Crash(TOO_SLOW, stopped=True), problem=TOO_SLOW, error=None)
        yield trial
        if trial.was_stopped:
            return


def once_more(
    exercise: Exercise, answer: Any, seed: int, key: Key, trial: Trial, listening: Listening
) -> Trial:
    """Try a case again, with the same luck. An endless loop need not be waited for twice."""
    own_copy = next(islice(exercise.cases(Random(seed)), trial.place, None))
    guard = Guard(
        min(exercise.seconds, 0.2 if trial.was_stopped else 1), memory=MAX_NEW_MEMORY // 10
    )
    return _trial(exercise, answer, seed, key, trial.place, own_copy, guard, listening)


def _trial(
    exercise: Exercise,
    answer: Any,
    seed: int,
    key: Key,
    place: int,
    own_copy: Case,
    guard: Guard,
    listening: Listening,
) -> Trial:
    def run() -> Any:
        with listening():
            return exercise.run(answer, own_copy)

    damaged: set[int] = set()
    if exercise.is_function and callable(answer) and not inspect.isclass(answer):
        answer = noting_damage(answer, damaged)
    case, right = key[place]
    with seeded(f"{seed} {place}"):
        with watching(answer):
            got, error = _attempt(guard, run)
        problem = got.summary if isinstance(got, Crash) else _judge(exercise, case, got, right)
    return Trial(case, got, right, problem, guard.printed, error, frozenset(damaged), place)


def _attempt(guard: Guard, run: Callable[[], Any]) -> tuple[Any, BaseException | None]:
    try:
        return guard.run(run), None
    except Wrong as wrong:
        return Crash(str(wrong)), wrong
    except FAILURES as error:
        summary, _, report = describe(error).partition("\n")
        return Crash(summary.removeprefix("Meddled: "), report, isinstance(error, Stopped)), error


def _judge(exercise: Exercise, case: Case, got: Any, right: Any) -> str | None:
    try:
        return Guard(exercise.seconds).run(exercise.judge, case, got, right)
    except Wrong as wrong:
        return str(wrong)
    except FAILURES:  # a result can be anything at all, and a judge expects a certain kind
        return f"You gave {brief(got)}, which is not the kind of result that was asked for."


def recognise(exercise: Exercise, tried: Sequence[Trial], seed: int, key: Key) -> Mistake | None:
    """The known mistake that a failed answer behaves just like, if there is one."""
    if any(map(meddled, tried)):  # it matters little what was changed, or in which cases
        for mistake in exercise.mistakes:
            if any(map(meddled, _trials_of(mistake, exercise, seed, key))):
                return mistake
        return None
    # Any two endless loops look alike, so being stopped in the first case shows nothing.
    if len(tried) > 1 or len(key) == 1:
        for mistake in exercise.mistakes:
            theirs = _trials_of(mistake, exercise, seed, key)
            pairs = zip(tried, theirs, strict=False)
            if all(_holds(_alike, ours, other) for ours, other in pairs):
                return mistake
    return None


def _trials_of(mistake: Mistake, exercise: Exercise, seed: int, key: Key) -> Iterator[Trial]:
    if not isinstance(mistake.answer, Recorded):
        patience = exercise.seconds / 4  # some known mistakes never end, and the student waits
        yield from trials(exercise, exercise.variant(mistake.answer), seed, key, patience)
        return
    for (case, right), got in zip(key, mistake.answer.results[seed](), strict=False):
        problem, error = None if got is PASSED else "wrong", Meddled("") if got is MEDDLED else None
        yield Trial(case, got, right, problem, "", error)


def by_its_sign(exercise: Exercise, tried: Sequence[Trial]) -> Mistake | None:
    """The known mistake whose sign is in every failing case, if there is one."""
    failed = [trial for trial in tried if trial.problem]
    for mistake in exercise.mistakes:
        sign = mistake.sign
        if sign and all(_holds(sign, trial.case, trial.got, trial.right) for trial in failed):
            return mistake
    return None


def meddled(trial: Trial) -> bool:
    return isinstance(trial.error, Meddled)


def damage(
    exercise: Exercise, answer: Any, tried: Sequence[Trial], seed: int, key: Key
) -> Trial | None:
    """The first trial that spoilt an argument which the model answer leaves alone, as a failure."""
    if not any(trial.damaged for trial in tried):
        return None
    allowed = spoilt_by_the_model(exercise, seed, key)
    for trial in tried:
        for place in sorted(trial.damaged - allowed):
            name, *_ = [*inspect.signature(answer).parameters][place:] or ["*arguments"]
            return replace(
                trial,
                problem=f"Your results are right, but `{exercise.name}` changes the `{name}` that "
                "it is given, and the code that calls it still needs that as it was. Read from it "
                f"without taking out or putting in, or begin with `{name} = {name}.copy()`.",
            )
    return None


def spoilt_by_the_model(exercise: Exercise, seed: int, key: Key) -> frozenset[int]:
    if isinstance(exercise, Sealed):
        return frozenset(exercise.keys[seed].spoils)
    tried = trials(exercise, exercise.model, seed, key)
    return frozenset(place for trial in tried for place in trial.damaged)


def _alike(one: Trial, other: Trial) -> bool:
    """Right results may differ, as two shortest paths do. Wrong ones must be the same."""
    if one.problem is None or other.problem is None:
        return one.problem is other.problem
    return bool(other.got == one.got)


def _holds(test: Callable[..., bool], *values: Any) -> bool:
    try:
        return bool(Guard().run(test, *values))
    except FAILURES:  # asked of a result of quite another kind
        return False
