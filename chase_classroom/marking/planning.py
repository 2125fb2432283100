"""Choose what to run: all that the student wrote, and of the lesson only what that needs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from chase import view
from chase.course.checks.exercise import Exercise
from chase_classroom.marking.reading import Notebook, lesson_cells
from chase_classroom.marking.steps import Step, steps_of

_ONLY_SHOW = {"check", "hint", "solution", "predict", "predict_cell", "show_source", *view.__all__}
_INSTALLS = r"get_ipython\(\)\.(system|run_line_magic)\(.*\b(pip3?|conda|mamba|uv|apt(-get)?)\b"
_REACH_ANYTHING = {"eval", "exec", "globals", "locals", "vars"}


@dataclass(frozen=True, eq=False)
class Answer:
    """A name under which an exercise may be answered, and every name which that depends on."""

    exercise: Exercise
    name: str
    needs: frozenset[str]


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    own: set[Step]  # those that the student wrote or changed
    answers: list[Answer]
    untouched: bool
    mistyped: dict[int, str]  # the cells that are run although they are not code, and what they are


def plan(notebook: Notebook, exercises: Sequence[Exercise]) -> Plan:
    if notebook.excluded:
        return Plan([], set(), [], True, {})
    steps = _steps_in(notebook, exercises)
    starters = {step.shape for each in exercises for step in steps_of(each.starter_cell)}
    given = starters.union(*(_shapes_in_lesson(each.lesson) for each in exercises))
    asked = {each.name for each in exercises}
    # An answer that was copied from another cell of the lesson is an answer all the same.
    written = [s for s in steps if s.shape not in (starters if s.binds & asked else given)]
    names = [(each, name) for each in exercises for name in _names_for(each, written, steps)]

    redefined = {name for step in written if not step.is_import for name in step.binds}
    only_show = _ONLY_SHOW - redefined
    own = {s for s in written if s.calls not in only_show and not re.match(_INSTALLS, s.code)}
    useful = []
    answered: set[str] = set()
    for step in steps:
        if step in own:
            useful.append(step)
            answered |= step.binds if step.is_definition else set()
        elif step.shape in starters and step.binds & answered:
            continue  # a second copy of a starter must not wipe out the work above it
        elif step.shape in given and step.calls not in only_show:
            useful.append(step)

    answer_names = {name for _, name in names}
    roots = [step for step in useful if step in own or step.binds & answer_names]
    if not any(_may_use_anything(step) for step in own):
        useful = _needed_by(roots, useful)
    answers = [Answer(each, name, _needs(name, useful)) for each, name in names]
    untouched = not own and starters <= {step.shape for step in steps}
    mistyped = {s.cell: notebook.mistyped[s.cell] for s in useful if s.cell in notebook.mistyped}
    return Plan(useful, own, answers, untouched, mistyped)


def _steps_in(notebook: Notebook, exercises: Sequence[Exercise]) -> list[Step]:
    """Of code in Markdown, only an answer counts, and what the notebook needs and lacks."""
    cells = {cell: steps_of(code, cell) for cell, code in notebook.cells.items()}
    steps = [step for own in cells.values() for step in own]
    bound = {name for step in steps if step.cell not in notebook.mistyped for name in step.binds}
    wanted = {name for step in steps for name in step.uses} - bound | {e.name for e in exercises}
    left_out = {
        cell
        for cell in notebook.mistyped.keys() - notebook.tagged
        if not any(step.binds & wanted for step in cells[cell])
    }
    ids = {each.id for each in exercises}
    return [each for s in steps if s.cell not in left_out for each in [*_unnamed(s, ids), s]]


def _unnamed(step: Step, ids: set[str]) -> list[Step]:
    """An answer such as `Mine().go`, which `check` gets without a name, has its code for one."""
    answers = [answer for id, answer in step.checks if id in ids and not answer.isidentifier()]
    return [
        replace(made, cell=step.cell, line=step.line, binds=frozenset([answer]))
        for answer in answers
        for made in steps_of(f"get_ipython().user_ns[{answer!r}] = {answer}")
    ]


@cache
def _shapes_in_lesson(lesson: int) -> frozenset[str]:
    steps = [step for code in lesson_cells(lesson) for step in steps_of(code)]
    unnamed = [made for step in steps for made in _unnamed(step, {id for id, _ in step.checks})]
    return frozenset(step.shape for step in steps + unnamed)


def _names_for(exercise: Exercise, written: list[Step], steps: list[Step]) -> list[str]:
    """The name that was asked for, and any of the student's own that they handed to `check`."""
    others = [answer for step in written for id, answer in step.checks if id == exercise.id]
    theirs = {name for step in written for name in step.binds}
    lessons = {name for step in steps for name in step.binds} - theirs  # such as a demonstration
    return list(dict.fromkeys([exercise.name, *(name for name in others if name not in lessons)]))


def _may_use_anything(step: Step) -> bool:
    return bool(step.uses & _REACH_ANYTHING) or "run_line_magic('run'" in step.code


def _needed_by(roots: list[Step], steps: list[Step]) -> list[Step]:
    """The roots, and each step that binds or alters a name before they need it."""
    modules = {name for step in steps if step.is_import for name in step.binds}
    kept = set(roots)
    needed_at: dict[str, int] = {}
    waiting = [(name, steps.index(root)) for root in roots for name in root.uses]
    while waiting:
        name, place = waiting.pop()
        if needed_at.get(name, -1) >= place:
            continue
        needed_at[name] = place
        sources = [step for step in steps[:place] if name in step.binds]
        sources = sources or [step for step in steps[place:] if name in step.binds][:1]
        if name not in modules:  # or else one `plt.plot` would bring in every plot of the lesson
            sources += [step for step in steps[:place] if name in step.alters]
        for step in sources:
            kept.add(step)
            # A function looks its names up when it is called, so they are needed just as late.
            waiting += [(used, max(place, steps.index(step))) for used in step.uses]
    return [step for step in steps if step in kept]


def _needs(name: str, steps: list[Step]) -> frozenset[str]:
    needs, count = {name}, 0
    while len(needs) > count:
        count = len(needs)
        needs = needs.union(*(step.uses for step in steps if step.binds & needs))
    return frozenset(needs)
