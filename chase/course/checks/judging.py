"""From an answer to its `Result`: first the verdict, and then whatever helps to mend a failure."""

import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from chase.course.checks.exercise import Crash, Exercise
from chase.course.checks.findings import Finding, findings, misplaced
from chase.course.checks.own_work import Lookout
from chase.course.checks.result import Result
from chase.course.checks.source import fingerprint
from chase.course.checks.steps import Recording
from chase.course.checks.trials import (
    Key,
    Listening,
    Trial,
    answer_key,
    by_its_sign,
    damage,
    meddled,
    once_more,
    recognise,
    trials,
)
from chase.course.drawing import draw_failure
from chase.guard import FAILURES, Guard

MOST_FINDINGS = 2
# A known mistake is recognised by its results, and other code can give the same ones.
LOOKS_LIKE = "Your results look like those of a common mistake. If it is yours: {}"
UNSTEADY = Finding(
    "unsteady",
    "Tried on this case again, for the steps below, your answer did something else. Does it keep "
    "something from call to call, such as a list made outside the function or as a default?",
)


def judged(exercise: Exercise, answer: Any, seed: int, *, explain: bool, own_work: bool) -> Result:
    key, lookout = answer_key(exercise, seed), Lookout(exercise)
    tried: list[Trial] = []
    failed: list[Trial] = []
    listening: Listening = lookout.listening if own_work else nullcontext
    for trial in trials(exercise, answer, seed, key, listening=listening):
        if trial.problem and not failed and _is_untouched(exercise, answer):
            return _waiting(exercise)
        tried.append(trial)
        failed += [trial] if trial.problem else []

    if failed:
        shown = min(failed, key=lambda trial: (not meddled(trial), trial.case.size))
        where = shown.got.report if isinstance(shown.got, Crash) else ""
        result = Result(exercise.id, "failed", f"{shown.case.title}. {shown.problem}", where)
        result.printed = shown.printed
        if explain:
            _explain(result, exercise, answer, tried, shown, seed, key)
        return result
    if spoilt := damage(exercise, answer, tried, seed, key):
        result = Result(exercise.id, "failed", str(spoilt.problem), mistake="spoils its argument")
        if explain:
            recording = Recording(exercise, answer)
            once_more(exercise, answer, seed, key, spoilt, recording.listening)
            result.steps = recording.rows()
        return result
    if own_work and (ours := lookout.borrowed(answer, seed, key)):
        return _borrowed(exercise, ours)
    return _praise(exercise, tried)


def _explain(
    result: Result,
    exercise: Exercise,
    answer: Any,
    tried: Sequence[Trial],
    shown: Trial,
    seed: int,
    key: Key,
) -> None:
    """Give a failure its steps, its diagnosis and its picture."""
    recording = Recording(exercise, answer)
    again = once_more(exercise, answer, seed, key, shown, recording.listening)
    facts = [UNSTEADY]
    if shown.was_stopped or again.was_stopped or _outcome(again) == _outcome(shown):
        facts = _collected(findings(exercise, answer, shown, recording))[:MOST_FINDINGS]
    known = recognise(exercise, tried, seed, key)
    if not (known or meddled(shown)) and (shown.error or not facts):
        known = by_its_sign(exercise, tried)  # only a guess, so a fault in the code is worth more
    guesses = [LOOKS_LIKE.format(known.diagnosis)] if known else []
    result.diagnosis = "\n".join([*(fact.words for fact in facts), *guesses])
    result.mistake = known.name if known else facts[0].name if facts else None
    result.steps = recording.rows()
    result.paint = partial(draw_failure, exercise, shown)


def _outcome(trial: Trial) -> object:
    return type(trial.error) if trial.error else re.sub(r" at 0x\w+", "", str(trial.problem))


def _collected(found: Iterator[Finding]) -> list[Finding]:
    """The first finding of each kind."""
    kinds: dict[str, Finding] = {}
    with suppress(*FAILURES):  # an answer can be anything, and the verdict stands without these
        Guard().run(lambda: [kinds.setdefault(finding.name, finding) for finding in found])
    return list(kinds.values())


def _is_untouched(exercise: Exercise, answer: Any) -> bool:
    starter = exercise.untouched()
    try:
        is_alike = Guard().run(fingerprint, answer) == fingerprint(starter)
    except FAILURES:  # the answer's own __repr__ is broken, so it is like nothing of ours
        return False
    return bool(is_alike) and not _collected(misplaced(answer))


def _waiting(exercise: Exercise) -> Result:
    return Result(
        exercise.id,
        "waiting",
        f"`{exercise.name}` is still as it came. Edit it, run its cell, then run this one. "
        f'For a nudge, run `hint("{exercise.id}")`.',
    )


def _borrowed(exercise: Exercise, ours: str) -> Result:
    return Result(
        exercise.id,
        "failed",
        f"The results are right, but they come from the course's own `{ours}`, which is the very "
        "thing that this exercise asks you to make. It is fine to use it anywhere else. Here, "
        f'write your own: `hint("{exercise.id}")` will get you started.',
        mistake="the course's own code",
    )


def _praise(exercise: Exercise, tried: Sequence[Trial]) -> Result:
    cases = f" in all {len(tried)} cases" if len(tried) > 1 else ""
    remarks = (exercise.remark(t.case, t.got, t.right) for t in tried if exercise.remark)
    remark = next(filter(None, remarks), "")
    return Result(exercise.id, "passed", f"`{exercise.name}` is right{cases}.", diagnosis=remark)
