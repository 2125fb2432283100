"""The kinds for a learner's sums: a function that gives a number, and one that updates a dict."""

import math
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial

from chase.course import Case, Exercise, Wrong, brief, function
from chase.course.answers import as_number, giving
from chase.course.drawing import MARK, SECOND
from chase.view.shapes import BACKGROUND, INK
from .._kit import Any, Axes, Random

FEATURES = ["always", "food", "blue", "danger"]
Numbers = Mapping[Any, float]


def rounded(value: Any) -> float:
    """A plain number, rounded so that the order of a sum makes no difference."""
    if not math.isfinite(as_number(value)):
        raise Wrong(f"You gave {brief(value)} where a finite number belongs.")
    return round(float(value), 9) + 0.0


def as_numbers(numbers: Any) -> Numbers:
    if not isinstance(numbers, Mapping):
        raise Wrong(f"You gave {brief(numbers)} where a dict of numbers belongs.")
    return {key: rounded(value) for key, value in numbers.items()}


def some_numbers(rng: Random, keys: Any, low: int, high: int, step: float = 1) -> dict[Any, float]:
    return {key: rng.randint(low, high) * step for key in keys}


def _judge_number(case: Case, got: float, right: float) -> str | None:
    return None if abs(got - right) < 1e-6 else f"You gave {got:g}; it should be {right:g}."


def judge_numbers(name: str, case: Case, got: Numbers, right: Numbers) -> str | None:
    """`name` is what the student calls the dict."""
    for key in [*right, *got]:
        if key not in right:
            return f"`{name}` should not have the key {brief(key)}."
        if key not in got:
            return f"{brief(key)} is missing from `{name}`."
        if abs(got[key] - right[key]) > 1e-6:
            return f"`{name}[{key!r}]` became {got[key]:g}; it should be {right[key]:g}."
    return None


def draw_bars(ax: Axes, given: Numbers, results: Numbers, right: Any) -> None:
    """What went in, and under it what came out. The scale takes in the numbers in `right`."""
    names, numbers = [*map(str, given), *map(str, results)], [*given.values(), *results.values()]
    colors = [SECOND] * len(given) + [MARK] * len(results)
    bars = ax.barh(range(len(names)), numbers, 0.7, color=colors)
    ax.bar_label(bars, [f"{round(n, 3):g}" for n in numbers], color=INK, padding=3, size=9)
    ax.axvline(0, color=INK, lw=0.5)
    low, high = min(0, *numbers, *right), max(0, *numbers, *right)
    margin = 0.3 * (high - low) or 1
    ax.set(facecolor=BACKGROUND, xticks=[], xlim=(low - margin, high + margin))
    ax.set_ylim(max(4, len(names)) - 0.5, -0.5)
    ax.set_yticks(range(len(names)), names, size=9, parse_math=False)


def number(
    title: str, answer: Any, parts: Callable[..., Numbers] | None = None, **given: Any
) -> Exercise:
    """`parts` takes the answer's arguments, and gives the numbers to draw above its result."""

    def draw(ax: Axes, case: Case, result: float) -> None:
        draw_bars(
            ax,
            parts(**case.values) if parts else {},
            {answer.__name__: result},
            [answer(**case.values)],
        )

    usual = partial(function, gives=rounded, judge=_judge_number, hand_on=giving(float), draw=draw)
    return usual(title, answer, **given)


def update(title: str, answer: Any, *, changes: str, **given: Any) -> Exercise:
    """The answer writes in the argument called `changes`, which is drawn before and after."""

    def draw(ax: Axes, case: Case, after: Numbers) -> None:
        answer(**(right := deepcopy(case.values)))
        before = {f"{key}, before": each for key, each in case.values[changes].items()}
        after = {f"{key}, after": each for key, each in after.items()}
        draw_bars(ax, before, after, right[changes].values())

    usual = partial(function, gives=as_numbers, judge=partial(judge_numbers, changes), draw=draw)
    return usual(title, answer, changes=changes, **given)
