"""Write the exercises file that students get. Nothing is in it unless a check needs it."""

import inspect
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from chase.course.checks.exercise import PARTS, Edit, Exercise, Mistake, mistake
from chase.course.checks.trials import answer_key, trials
from chase_classroom.authoring.copies import refuse_copies
from chase_classroom.authoring.recording import Recording
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.stripping import outline_of, used
from chase_classroom.authoring.writing import Writer

SEEDS = (0, 1, 2)
HEADING = '''"""Exercises as `chase export` hands them out. Load them with `load_exercises`.

This file holds no answers, and changing it changes no mark.
"""
'''
IMPORT = "from chase.course.checks import sealed as _s"


@dataclass(frozen=True)
class Handout:
    text: str
    seeds: Sequence[int]
    names: Sequence[str]  # those of the instructor's own that are in it
    notes: Sequence[str]  # what the instructor should know of it


def seal(
    exercises: Sequence[Exercise], seeds: Collection[int] = (), wanted: Collection[str] = ()
) -> Handout:
    """One file's exercises, with further `seeds`, and the names that a notebook imports from it."""
    module, seeds = exercises[0].module, sorted({*SEEDS, *seeds})
    outline = outline_of(module)
    answers = [each for exercise in exercises for each in _answers(exercise)]
    write = Writer(module, answers)
    names = {exercise.name for exercise in exercises}
    given = {*wanted, *getattr(module, "__all__", ())}.difference(_holders(vars(module)))
    given |= {name for exercise in exercises for name in used(exercise.starter_cell)}
    given -= names - set(wanted)
    private = _private_names(exercises, outline.reach(given, but=names))

    needs = {"the notebook, a starter or `__all__`": frozenset(given)}
    calls, notes, inline = [], [], []
    for number, exercise in enumerate(exercises, 1):
        recording = Recording(exercise, write, seeds)
        fields = recording.fields()
        lines = "".join(f"    {name}={text},\n" for name, text in fields.items())
        calls.append(f"_exercise_{number} = _s.Sealed(\n{lines})")
        for name, text in fields.items():
            part = {"mistakes": "a `sign`", "keys": "a right result"}.get(name, f"`{name}`")
            needs[f"{part} of {exercise.id}"] = used(f"({text})")
        inline += [fields[name] for name in PARTS]
        notes += recording.notes

    makers = write.maker_texts()
    kept: set[str] = set()
    kept_makers: dict[str, str] = {}
    for part, roots in needs.items():
        while new := sorted(roots & makers.keys()):
            kept_makers |= {name: makers[name] for name in new}
            roots = roots.union(*(used(makers[name]) for name in new)).difference(new)
        for name, chain in outline.reach(roots).items():
            if name in private:
                raise Refusal(_why_not(part, chain, private[name]))
            if name not in kept | given and outline.is_code(name):
                for exercise in exercises:
                    if _passes_for(exercise, vars(module).get(name)):
                        raise Refusal(_why_not(part, chain, f"a right answer to {exercise.id}"))
            kept.add(name)

    code = "\n\n\n".join(filter(None, [outline.text(kept), IMPORT, *kept_makers.values()]))
    checks = "\n".join([code, *inline])
    refuse_copies(checks, exercises, "The code of the checks", "take that copy of it out")
    text = "\n\n".join([HEADING + "\n" + code + "\n", *calls]) + "\n"
    return Handout(text, seeds, sorted(kept & outline.own), notes)


def _answers(exercise: Exercise) -> list[Any]:
    """The right and the wrong answers that are code."""
    every = [exercise.model, *exercise.other_ways, *(each.answer for each in exercise.mistakes)]
    return [*filter(callable, every)]


def _passes_for(exercise: Exercise, function: Any) -> bool:
    """Whether a function that the checks keep is a second model answer, as a `judge` may have."""
    if not (exercise.is_function and inspect.isfunction(function)):
        return False
    if len(inspect.signature(function).parameters) != exercise.model.__code__.co_argcount:
        return False
    return not any(t.problem for t in trials(exercise, function, 0, answer_key(exercise, 0)))


def _holders(names: Mapping[str, Any]) -> Iterator[str]:
    """The names of exercises, mistakes and edits, and of what makes them."""
    for name, value in names.items():
        parts = [*value.values()] if isinstance(value, dict) else value
        for part in parts if isinstance(parts, list | tuple) else [value]:
            makes = any(part is maker for maker in (Exercise, Mistake, Edit, mistake))
            if makes or isinstance(part, Exercise | Mistake | Edit):
                yield name


def _private_names(exercises: Sequence[Exercise], given: Collection[str]) -> dict[str, str]:
    """What must not be handed out, and why. A function's constants may be."""
    outline, names = outline_of(exercises[0].module), vars(exercises[0].module)

    def called(answers: Sequence[Any]) -> list[str]:
        return [name for name in outline.own if any(names.get(name) is each for each in answers)]

    private = dict.fromkeys(_holders(names), "which holds answers")
    for exercise in exercises:
        ways = called([*filter(callable, exercise.other_ways)])
        for name in outline.own.intersection(outline.reach([exercise.name, *ways])):
            if name not in given and (outline.is_code(name) or not callable(exercise.model)):
                private[name] = f"a helper of the answer to {exercise.id}"
    for exercise in exercises:
        private |= dict.fromkeys(called(_answers(exercise)), f"one of the answers to {exercise.id}")
        private[exercise.name] = f"the model answer to {exercise.id}"
    return private


def _why_not(part: str, chain: list[str], what: str) -> str:
    through = f" (through `{'`, `'.join(chain[:-1])}`)" if chain[1:] else ""
    advice = "write it without that; `judge`, `remark` and a `sign` are given `right`"
    if what.startswith("a helper"):
        advice = f"write it without that or, if students may read it, add `__all__ = {chain[-1:]}`"
    return f"{part} needs `{chain[-1]}`{through}, {what}: {advice}"
