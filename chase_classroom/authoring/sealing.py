"""Write the exercises file that students get. Nothing is in it unless a check needs it."""

import inspect
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from chase.course.checks.exercise import Edit, Exercise, Mistake, mistake
from chase.course.checks.trials import answer_key, trials
from chase_classroom.authoring.leaks.telltale import Telltale
from chase_classroom.authoring.recording import Recording
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.stripping import Outline, used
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
    notes: Sequence[str]  # what the instructor should know of it


def seal(
    exercises: Sequence[Exercise], seeds: Collection[int] = (), wanted: Collection[str] = ()
) -> Handout:
    """One file's exercises, with further `seeds`, and the names that a notebook imports from it."""
    module, seeds = exercises[0].module, sorted({*SEEDS, *seeds})
    outline = Outline(inspect.getsource(module))
    answers = [each for exercise in exercises for each in _answers(exercise) if callable(each)]
    write = Writer(module, outline, answers)
    names = {exercise.name for exercise in exercises}
    given = {*wanted, *getattr(module, "__all__", ())}.difference(_holders(vars(module)))
    given |= {name for exercise in exercises for name in used(exercise.starter_cell)}
    given -= names - set(wanted)
    private, shared = _private_names(exercises, outline, outline.reach(given, but=names))

    needs = {"the notebook, a starter or `__all__`": given}
    calls, notes = [], []
    for number, exercise in enumerate(exercises, 1):
        recording = Recording(exercise, write, seeds)
        fields = recording.fields()
        lines = "".join(f"    {name}={text},\n" for name, text in fields.items())
        calls.append(f"_exercise_{number} = _s.Sealed(\n{lines})")
        for name, text in fields.items():
            part = {"mistakes": "a `sign`", "keys": "a right result"}.get(name, f"`{name}`")
            needs[f"{part} of {exercise.id}"] = used(f"({text})")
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
    notes += [f"`{n}` is handed out, though {shared[n]} uses it." for n in sorted(kept & {*shared})]

    code = "\n\n\n".join(filter(None, [outline.text(kept), IMPORT, *kept_makers.values()]))
    text = "\n\n".join([HEADING + "\n" + code + "\n", *calls]) + "\n"
    for exercise in exercises:
        notes += Telltale(exercise).look_at_exercises(text)
    return Handout(text, seeds, notes)


def _answers(exercise: Exercise) -> list[Any]:
    return [exercise.model, *exercise.other_ways, *(each.answer for each in exercise.mistakes)]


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


def _private_names(
    exercises: Sequence[Exercise], outline: Outline, given: Collection[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """What must not be handed out, and the model answers' constants, which may. Each says why."""
    names = vars(exercises[0].module)
    private = dict.fromkeys(_holders(names), "which holds answers")
    shared = {}
    for exercise in exercises:
        right = [each for each in (exercise.model, *exercise.other_ways) if callable(each)]
        ways = [name for name in outline.givers if any(names.get(name) is way for way in right)]
        for name in outline.reach([exercise.name, *ways]):
            if name in outline.givers and name not in outline.imported and name not in given:
                if outline.is_code(name) or not callable(exercise.model):
                    private[name] = f"a helper of the answer to {exercise.id}"
                else:
                    shared[name] = f"the answer to {exercise.id}"
    for exercise in exercises:
        answers = [each for each in _answers(exercise) if callable(each)]
        for name in outline.givers.keys() - outline.imported:
            if any(names.get(name) is answer for answer in answers):
                private[name] = f"one of the answers to {exercise.id}"
        private[exercise.name] = f"the model answer to {exercise.id}"
    return private, shared


def _why_not(part: str, chain: list[str], what: str) -> str:
    through = f" (through `{'`, `'.join(chain[:-1])}`)" if chain[1:] else ""
    advice = "write it without that; `judge`, `remark` and a `sign` are given `right`"
    if what.startswith("a helper"):
        advice = f"write it without that or, if students may read it, add `__all__ = {chain[-1:]}`"
    return f"{part} needs `{chain[-1]}`{through}, {what}: {advice}"
