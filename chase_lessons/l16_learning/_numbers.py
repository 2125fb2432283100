"""Read, judge and draw the numbers that a learner's functions give."""

import math
from collections.abc import Mapping
from numbers import Real

from chase.course import Case, Wrong, brief
from chase.course.drawing import MARK, SECOND
from chase.view.shapes import BACKGROUND, FAINT, INK
from .._kit import Any, Axes, Random

FEATURES = ["always", "food", "blue", "danger"]


def as_number(value: Any) -> float:
    """A plain number, rounded so that the order of a sum makes no difference."""
    if value is None:
        raise Wrong("You gave `None` where a number belongs. Is a `return` missing?")
    if not (isinstance(value, Real) and math.isfinite(value)):
        raise Wrong(f"You gave {brief(value)} where a number belongs.")
    return round(float(value), 9) + 0.0


def as_numbers(numbers: Mapping[Any, Any]) -> dict[Any, float]:
    for key, value in numbers.items():
        if not isinstance(value, Real):
            raise Wrong(f"You put {brief(value)} under {brief(key)}, where a number belongs.")
    return {key: as_number(value) for key, value in numbers.items()}


def run_number(answer: Any, case: Case) -> float:
    return as_number(answer(*case.values.values()))


def is_near(one: float, other: float) -> bool:
    return abs(one - other) < 1e-6


def judge_number(case: Case, got: float, right: float) -> str | None:
    return None if is_near(got, right) else f"You gave {got:g}; it should be {right:g}."


def judge_numbers(name: str, got: Mapping[Any, float], right: Mapping[Any, float]) -> str | None:
    """`name` is what the student calls the dict."""
    for key in got:
        if key not in right:
            return f"You added the key {brief(key)} to `{name}`, which should keep the ones it has."
    for key in right:
        if key not in got:
            return f"{brief(key)} is missing from `{name}`."
        if not is_near(got[key], right[key]):
            return f"`{name}[{key!r}]` became {got[key]:g}; it should be {right[key]:g}."
    return None


def some_numbers(rng: Random, keys: Any, low: int, high: int, step: float = 1) -> dict[Any, float]:
    return {key: rng.randint(low, high) * step for key in keys}


def draw_bars(
    ax: Axes, given: Mapping[Any, float], results: Mapping[Any, float], right: Any = ()
) -> None:
    """What went in, and under it what came out. `right` has numbers that the scale must take in."""
    names, numbers = [*map(str, given), *map(str, results)], [*given.values(), *results.values()]
    colors = [SECOND] * len(given) + [MARK] * len(results)
    bars = ax.barh(range(len(names)), numbers, 0.7, color=colors)
    ax.bar_label(bars, [f"{round(n, 3):g}" for n in numbers], color=INK, padding=3, size=9)
    ax.axvline(0, color=FAINT, lw=1)
    low, high = min(0, *numbers, *right), max(0, *numbers, *right)
    margin = 0.3 * (high - low) or 1
    ax.set(facecolor=BACKGROUND, xticks=[], xlim=(low - margin, high + margin))
    ax.set_ylim(max(4, len(names)) - 0.5, -0.5)
    ax.set_yticks(range(len(names)), names, size=9, parse_math=False)
