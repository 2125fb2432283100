"""The kind for a part whose `run` tells, in a few words for each moment, what can be seen.

The moments are ticks, unless the case has `times`, in seconds.
"""

from chase.course import Case, kind
from chase.course.drawing import draw_modes
from .._kit import Axes

Story = dict[str, list[str]]  # for each thing that is watched


def _judge(case: Case, got: Story, right: Story) -> str | None:
    for tick in range(min(map(len, right.values()))):
        for name in right:
            if (yours := got[name][tick]) != (due := right[name][tick]):
                timed = "times" in case.values
                when = f"At {case.times[tick]}" if timed else f"After {tick + 1} ticks"
                return f"{when}, {name} is `{yours}`, but should be `{due}`."
    return None


def _draw(ax: Axes, case: Case, seen: Story) -> None:
    draw_modes(ax, seen)


story = kind(judge=_judge, draw=_draw)
