"""Lesson 09: what only draws or counts."""

import matplotlib.pyplot as plt
from matplotlib.patches import Circle

from chase import Maze
from chase.course.drawing import draw_arrow, draw_cells
from chase.crowd import Crowd
from chase.walkers import fits
from .._kit import Any, Axes, picture


def one_step_in_two_moves() -> None:
    nook = Maze.parse("#####\n#   #\n#  P#\n#####")
    tries = [
        ("The whole step", (1, 1), (2, 0.6)),
        ("First move: only x", (1, 1), (2, 1)),
        ("Second move: only y, from there", (2, 1), (2, 0.6)),
    ]
    _, axes = plt.subplots(1, 3, figsize=(9, 2.7), layout="constrained")
    for ax, (title, here, to) in zip(axes, tries, strict=True):
        free = fits(nook, to, 0.35)
        print(f"{title}: from {here} to {to}. It", "fits." if free else "does not fit.")
        picture(Crowd(nook, starts=[]), ax, overlays=["coordinates"], title=title)
        _disc(ax, here, color="white", linestyle=":")
        _disc(ax, to, color="lime" if free else "red", lw=2)
        draw_arrow(ax, here, to)
    plt.show()


def trail_beside_shortest_way(crowd: Crowd, way: Any) -> None:
    ax = picture(crowd, overlays=["trails"], title="Fewest steps (solid) and shortest way (dashed)")
    ax.plot(*zip(crowd.starts[0], *way, strict=True), "--", color="white")
    plt.show()


def cells_that_a_step_touches() -> None:
    hall = Maze.parse("######\n#    #\n#    #\n#   P#\n######")
    _, axes = plt.subplots(1, 2, figsize=(7, 2.9), layout="constrained")
    for ax, to in zip(axes, [(2, 1), (2, 2)], strict=True):
        touched = {(x, y) for x in (1, to[0]) for y in (1, to[1])}
        title = f"From (1, 1) to {to}: {len(touched)} cells"
        picture(Crowd(hall, starts=[]), ax, overlays=["coordinates"], title=title)
        draw_cells(ax, sorted(touched))
        _disc(ax, ((1 + to[0]) / 2, (1 + to[1]) / 2), color="white", lw=2)
        draw_arrow(ax, (1, 1), to, "#56b4e9")
    plt.show()


def overlaps_on_each_tick(counts: dict[str, list[int]]) -> None:
    _, ax = plt.subplots(figsize=(7, 2.8))
    for n, (name, pairs) in enumerate(counts.items()):
        ax.plot(pairs, [":", "--", "-"][n % 3], label=name)
    ax.set(xlabel="tick", ylabel="pairs that overlap")
    ax.legend()
    plt.show()


def where_each_crowd_ended(crowds: dict[str, Crowd]) -> None:
    _, axes = plt.subplots(1, len(crowds), figsize=(9, 3), layout="constrained", squeeze=False)
    for ax, (name, crowd) in zip(axes.flat, crowds.items(), strict=True):
        picture(crowd, ax, title=f"{name}: {len(crowd.overlaps)} pairs at the end")
        ax.set(xlim=(5.5, 15.5), ylim=(12.5, 4.5))
    plt.show()


def _disc(ax: Axes, centre: tuple[float, float], **style: Any) -> None:
    ax.add_patch(Circle(centre, 0.35, fill=False, zorder=99, **style))
