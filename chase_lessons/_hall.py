"""Pictures that read from the back of a hall: few words, in large letters."""

from collections.abc import Sequence

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.text import Text

LETTERS = 15  # points, on a figure that is at most nine inches wide
INK, PAPER, HAS = "#1b1b2f", "#eef1ff", "#b35c00"


def new_axes(width: float, height: float) -> Axes:
    return plt.figure(figsize=(width, height), layout="constrained").add_subplot()


def enlarge(ax: Axes) -> None:
    for text in ax.findobj(Text):
        text.set_fontsize(LETTERS)


def box(ax: Axes, x: float, y: float, words: str, color: str = PAPER) -> Text:
    frame = {"boxstyle": "round,pad=0.45", "facecolor": color, "edgecolor": INK, "linewidth": 1.5}
    return ax.text(x, y, words, size=LETTERS, ha="center", va="center", color=INK, bbox=frame)


def join(ax: Axes, start: Text, end: Text, words: str = "") -> None:
    """An arrow from one box to another. One with words on it is brown."""
    (x0, y0), (x1, y1) = start.get_position(), end.get_position()
    arrow = {
        "arrowstyle": "-|>,head_width=0.35,head_length=0.7",
        "patchA": start.get_bbox_patch(),
        "patchB": end.get_bbox_patch(),
        "color": HAS if words else INK,
        "linewidth": 2,
    }
    ax.annotate("", (x1, y1), (x0, y0), arrowprops=arrow, size=LETTERS, zorder=9)
    if words:
        label = ax.text((x0 + x1) / 2, (y0 + y1) / 2, words, size=LETTERS, color=HAS, zorder=10)
        label.set(ha="center", va="center", bbox={"facecolor": "white", "linewidth": 0, "pad": 2})


def draw_pattern(ax: Axes, slot: str, interface: str, kinds: Sequence[str]) -> None:
    """A ghost on the left, the interface that it holds, and the classes that fit it."""
    ax.set(xlim=(0, 9), ylim=(len(kinds) - 0.5, -0.5))
    ax.set_axis_off()
    middle = (len(kinds) - 1) / 2
    held = box(ax, 4.3, middle, interface, "#fff1d6")
    join(ax, box(ax, 0.6, middle, "Ghost"), held, slot)
    for y, kind in enumerate(kinds):
        join(ax, box(ax, 7.7, y, kind), held)
