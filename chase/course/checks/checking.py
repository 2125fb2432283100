"""What a student calls: `check`, `hint`, `solution` and `yours_or_model`."""

from collections import Counter
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from chase.course.checks.catalog import find
from chase.course.checks.exercise import Exercise
from chase.course.checks.handing import handed_on
from chase.course.checks.judging import judged
from chase.course.checks.notes import BLUE, GREEN, GREY, Note, listing, panel, prose
from chase.course.checks.result import Result
from chase.guard import Stopped

_hints_given: Counter[str] = Counter()
_being_checked: ContextVar[tuple[str, ...]] = ContextVar("being checked", default=())


def check(
    id: str, answer: Any, *, seed: int = 0, show: bool = True, explain: bool = True
) -> Result:
    """Try an answer on the exercise's cases. Another seed gives other generated cases.

    Without `explain` the verdict is the same, but has no diagnosis, steps or picture.
    """
    if id in _being_checked.get():
        raise Stopped(
            "Your answer runs its own check, which runs your answer, and so on for ever. "
            "Take that line out: the check belongs in the next cell, with no indent."
        )
    before = _being_checked.set((*_being_checked.get(), id))
    try:
        result = _verdict(find(id), answer, seed, explain)
    finally:
        _being_checked.reset(before)
    result.or_model = lambda: yours_or_model(id, answer)
    if show and get_ipython():
        display(result)
    return result


def check_by_name(
    id: str, namespace: Mapping[str, Any], *, seed: int = 0, explain: bool = True
) -> Result:
    """Quietly check whatever has the answer's name in `namespace`, such as a kernel's globals."""
    name = find(id).name
    if name not in namespace:
        return Result(id, "missing", f"Nothing is called `{name}`. Was its cell run?")
    return check(id, namespace[name], seed=seed, show=False, explain=explain)


def passes(id: str, answer: Any) -> bool:
    """Whether a lesson may use this answer. The marker puts its own cases behind this."""
    return check(id, answer, show=False, explain=False).passed


def yours_or_model(id: str, answer: Any) -> Any:
    """Your answer if it passes its check, or else the model answer, if any. It says which."""
    exercise = find(id)
    passed = passes(id, answer)
    text = f"Using your `{exercise.name}`."
    if not passed and exercise.is_private:
        text = (
            f"Using your `{exercise.name}`, although it does not pass yet: this exercise comes "
            "with no model answer. Cells that use it may fail. Once it passes, run this cell again."
        )
    elif not passed:
        text = f"Using the model answer. Once your `{exercise.name}` passes, run this cell again."
    if get_ipython():
        display(Note(text, {"text/html": panel(GREEN if passed else GREY, prose(text))}))
    else:
        print(text)
    if passed:
        return handed_on(exercise, answer)
    return answer if exercise.is_private else exercise.model


def hint(id: str, number: int | None = None) -> Note:
    """One more hint each time you ask, or the first `number` of them."""
    hints = find(id).hints
    _hints_given[id] += 1
    count = max(1, _hints_given[id] if number is None else number)
    lines = [f"Hint {n} of {len(hints)}: {text}" for n, text in enumerate(hints[:count], 1)]
    if count < len(hints):
        lines.append("Run this again for the next hint." if number is None else "There is more.")
    elif find(id).is_private:
        lines.append("Still stuck? Ask your instructor: this exercise comes with no model answer.")
    else:
        lines.append(f'Still stuck? `solution("{id}")` shows a model answer.')
    content = "".join(f'<div style="margin: 0.2em 0">{prose(line)}</div>' for line in lines)
    return Note("\n".join(lines), {"text/html": panel(BLUE, content)})


def solution(id: str) -> Note:
    """The model answer, as code that runs in a cell by itself."""
    if find(id).is_private:
        text = f'Your instructor has kept this answer private. For a nudge, run `hint("{id}")`.'
        return Note(text, {"text/html": panel(GREY, prose(text))})
    return listing(find(id).solution)


def verdict(exercise: Exercise, answer: Any, seed: int = 0) -> Result:
    """What `check` finds, whoever wrote the answer. The exercise need not be in the catalog."""
    return judged(exercise, answer, seed, explain=True, own_work=False)


def _verdict(exercise: Exercise, answer: Any, seed: int, explain: bool = True) -> Result:
    return judged(exercise, answer, seed, explain=explain, own_work=True)
