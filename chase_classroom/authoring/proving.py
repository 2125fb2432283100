"""What is proved of an exercise, ours or an instructor's. Each proof yields the faults it finds."""

import io
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from PIL import Image

from chase.course.answers import run_test
from chase.course.checks.checking import verdict
from chase.course.checks.exercise import Exercise
from chase.course.checks.source import build
from chase.guard import FAILURES, describe
from chase_classroom.authoring.mutants import excuse, fates

Faults = Iterator[str]


def the_starter_is_waiting(exercise: Exercise) -> Faults:
    if (status := verdict(exercise, exercise.untouched()).status) != "waiting":
        yield f"The unchanged starter has {status}. It should fail a case, and so be waiting."


def the_model_answer_passes(exercise: Exercise, seeds: Sequence[int] = (0, 1, 2)) -> Faults:
    """As `solution` shows it, and with no remark."""
    for seed in seeds:
        result = verdict(exercise, build(exercise.solution, exercise.name), seed)
        if not result or result.diagnosis:
            yield f"With seed {seed}, the model answer is told: {result.message}"
            return


def other_right_answers_pass(exercise: Exercise, seeds: Sequence[int] = (0, 1)) -> Faults:
    for number, answer in enumerate(map(exercise.variant, exercise.other_ways), 1):
        for seed in seeds:
            if not (result := verdict(exercise, answer, seed)):
                yield f"With seed {seed}, other way {number} fails: {result.message}"
                break


def each_mistake_gets_its_own_diagnosis(
    exercise: Exercise, seeds: Sequence[int] = (0, 1)
) -> Faults:
    for name, count in Counter(mistake.name for mistake in exercise.mistakes).items():
        if count > 1:
            yield f"{count} mistakes are called {name!r}."
    for mistake in exercise.mistakes:
        if not mistake.diagnosis:
            yield f"The mistake {mistake.name!r} has no diagnosis: add `.says(...)`."
        for seed in seeds:
            result = verdict(exercise, exercise.variant(mistake.answer), seed)
            start = f"With seed {seed}, the mistake {mistake.name!r}"
            if result.status != "failed":
                yield f"{start} is not failed, but {result.status}. Add a case that shows it."
                break
            if result.mistake != mistake.name or mistake.diagnosis not in result.message:
                yield f"{start} is taken for {result.mistake!r}. Add a case that tells them apart."
                break


def a_failure_is_drawn(exercise: Exercise) -> Faults:
    if exercise.draw and exercise.mistakes:
        first = exercise.mistakes[0]
        result = verdict(exercise, exercise.variant(first.answer))
        image = result.picture and Image.open(io.BytesIO(result.picture)).convert("RGB")
        if not result and not (image and len(image.getcolors(2**24) or ()) > 20):
            yield f"The mistake {first.name!r} gets no picture, or a blank one."


def nonsense_fails(exercise: Exercise) -> Faults:
    nonsense: list[tuple[str, Any]] = [(repr(each), each) for each in (None, 42.5, "what")]
    if callable(exercise.model):
        for value in (None, float("nan"), "what", [(1, 2, 3)], {"a": object()}):
            nonsense.append((f"that always gives {value!r}", lambda *a, v=value, **k: v))
    for words, answer in nonsense:
        if verdict(exercise, answer):
            yield f"The answer {words} passes."


def cases_are_made_afresh(exercise: Exercise) -> Faults:
    """So that no answer can spoil them for the next check."""
    for one, other in zip(exercise.cases(Random(0)), exercise.cases(Random(0)), strict=True):
        if one.title != other.title:
            yield f"One seed gives {one.title!r} and then {other.title!r}. Use only `rng`."
        for name, value in one.values.items():
            can_change = isinstance(value, list | dict | set) or name in ("maze", "world", "game")
            if can_change and value is other.values[name]:
                yield f"In {one.title!r}, `{name}` is shared between checks. Make it in `cases`."


def every_mutant_is_caught_or_harmless(exercise: Exercise) -> Faults:
    survivors = [(label, fate) for label, fate in fates(exercise) if fate != "caught"]
    for label, fate in survivors:
        if fate == "escaped":
            yield f"The mutant `{label}` passes, yet is wrong on other seeds. Add a picked case."
        elif not excuse(exercise, label):
            yield f"The mutant `{label}` passes. Add a case, or say in `harmless` why none can."
    for entry in exercise.harmless.keys() - {excuse(exercise, label) for label, _ in survivors}:
        yield f"`harmless` lists `{entry}`, but no such mutant passes."


PROOFS: list[Callable[[Exercise], Faults]] = [
    the_model_answer_passes,
    the_starter_is_waiting,
    other_right_answers_pass,
    each_mistake_gets_its_own_diagnosis,
    a_failure_is_drawn,
    nonsense_fails,
    cases_are_made_afresh,
    every_mutant_is_caught_or_harmless,
]


def faults(exercise: Exercise) -> Faults:
    """Every proof in turn, unless the model answer fails, as the others would then mean nothing."""
    for proof in PROOFS:
        try:
            found = list(proof(exercise))
        except FAILURES as error:
            found = [f"Could not prove that {proof.__name__.replace('_', ' ')}. {describe(error)}"]
        yield from found
        if found and proof is the_model_answer_passes:
            return


def gaps(exercise: Exercise) -> Iterator[str]:
    """What each of the course's exercises has, and this one works without."""
    if len(exercise.hints) not in (2, 3):
        yield f"Two or three `hints` work best, and it has {len(exercise.hints)}."
    if not exercise.other_ways:
        yield "It has no `other_ways`, so nothing shows that another right answer passes."
    if not exercise.mistakes:
        yield "It has no `mistakes` to name."
    if not exercise.draw:
        yield "It has no `draw`, so a failure has no picture."
    if callable(exercise.model) and exercise.run is not run_test:
        list(exercise.cases(rng := Random(0)))
        if rng.getstate() == Random(0).getstate():
            yield "No case is made from `rng`, so a table of results would earn the mark."
