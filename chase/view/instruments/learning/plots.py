"""Still pictures of learning: values on a rink, and a learning curve."""

from __future__ import annotations

from collections.abc import Mapping
from statistics import fmean
from typing import TYPE_CHECKING, Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from chase.guard.outdated import say_if_outdated
from chase.view.drawing.walls import maze_box
from chase.view.instruments.learning.board import Board
from chase.view.instruments.learning.reading import read_values
from chase.view.instruments.plots import new_axes
from chase.view.painters.still import paint
from chase.view.shapes import Scene, cell_size

if TYPE_CHECKING:
    from chase.learning import Rink

COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")  # for any colour vision
DASHES = ("-", "--", "-.", ":")


def plot_values(
    rink: Rink, values: Mapping[Any, Any], ax: Axes | None = None, *, title: str = ""
) -> Axes:
    """A value on each cell, or a table's number for each way. Arrows show the best ways."""
    known, board = read_values(rink, values), Board(rink)
    box = maze_box(board.room)
    if ax is None:
        pixels = cell_size(box, 640, 360)
        ax = new_axes(box.width * pixels + 10, box.height * pixels + 35)
    front = [*board.numbers(known, known), board.player(rink.start)]
    paint(Scene(box, [board.scenery(), front]), ax).set_title(title, fontsize=11)
    return ax


def plot_learning(runs: Any, ax: Axes | None = None, *, title: str = "") -> Axes:
    """The score of each episode, and as a line the mean of the last few: a sixth of them all.

    A run is what `practise` or `train` gave, or a list of scores. Name several in a dict.
    """
    say_if_outdated(runs)
    named = runs if isinstance(runs, Mapping) else {"": runs}
    curves = {name: _scores(run) for name, run in named.items()}
    ax = ax or new_axes(720, 300)
    for n, (name, scores) in enumerate(curves.items()):
        episodes, window = range(1, len(scores) + 1), max(1, len(scores) // 6)
        means = [fmean(scores[max(0, last - window) : last]) for last in episodes]
        color, dashes = COLORS[n % len(COLORS)], DASHES[n % len(DASHES)]
        if len(curves) == 1:
            ax.plot(episodes, scores, ".", color=color, alpha=0.4, label="one episode")
        label = name if name != "" else f"mean of the last {window}"
        ax.plot(episodes, means, color=color, ls=dashes, lw=2, label=str(label))
    ax.set(xlabel="episode", ylabel="score", title=title)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.legend()
    return ax


def _scores(run: Any) -> list[float]:
    try:
        scores = [float(score) for score in getattr(run, "scores", run)]
    except (TypeError, ValueError):
        scores = []
    if not scores:
        raise TypeError(f"a run comes from practise or train, or is a list of scores: {run!r:.60}")
    return scores
