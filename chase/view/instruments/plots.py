"""Plots that are drawn on a maze: a field, and the maze as a graph."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import ListedColormap, PowerNorm
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from chase.errors import bad_answer
from chase.grid import XY, Cell
from chase.guard.outdated import say_if_outdated
from chase.maze import Maze
from chase.view.drawing import heat, marks
from chase.view.drawing.walls import WALL, maze_box, maze_shapes
from chase.view.painters.still import DPI, paint
from chase.view.shapes import BACKGROUND, INK, Dots, Lines, Point, Scene, Shape, Tiles, arrow, label

WIDTH, HEIGHT, LARGEST_CELL = 640, 460, 46  # pixels, for the maze itself
MOST_NODES = 130 * 130
EDGE, TUNNEL, MUDDY = "#8f9ad6", "#e98fd0", "#c08a4a"
JUNCTION, DEAD_END = "#ffd933", "#56b4e9"

Graph = dict[Cell, list[Cell]]


def plot_field(
    maze: Maze,
    field: Mapping[Any, float],
    ax: Axes | None = None,
    *,
    title: str | None = None,
    label: str = "value",
    numbers: bool | None = None,
    arrows: bool | None = None,
    path: Sequence[XY] = (),
) -> Axes:
    """A field as a heat map. Unless told, it has numbers and arrows where they can be read."""
    values = heat.read_field(marks.check_maze(maze), field)
    ax = maze_axes(maze, ax, title or "")
    add_scale(ax, heat.HEAT, *heat.span(values), label)
    shapes = heat.field_shapes(maze, values, cell_pixels(maze, ax), numbers, arrows)
    if title is None:
        arrowed = any(isinstance(shape, Lines) for shape in shapes)
        ax.title.set_text("A field: the arrows point downhill" if arrowed else "A field")
    return draw_on_maze(maze, [*shapes, *marks.trail(maze, path, 0.1)], ax)


def plot_graph(
    maze: Maze,
    ax: Axes | None = None,
    *,
    neighbors: Callable[[Maze, Cell], Iterable[XY]] | None = None,
    doors: bool = False,
    title: str | None = None,
    path: Sequence[XY] = (),
) -> Axes:
    """The maze as nodes and edges: by its own account, or by your `neighbors(maze, cell)`."""
    if marks.check_maze(maze).width * maze.height > MOST_NODES:
        raise ValueError(f"a graph is drawn for up to {MOST_NODES:,} cells; use picture(maze)")
    say_if_outdated(neighbors)
    graph = read_graph(maze, neighbors, doors)
    edges = sorted({(min(a, b), max(a, b)) for a in graph for b in graph[a]})
    if title is None:
        title = f"{len(graph):,} nodes and {len(edges):,} edges"
    ax = maze_axes(maze, ax, title)
    make_room(ax, 110)
    lines, line_keys = _edge_shapes(maze, graph, edges, cell_pixels(maze, ax))
    nodes, node_keys = _node_shapes(graph)
    shapes = [Tiles(sorted(maze.walls), WALL), *lines, *marks.trail(maze, path, 0.16), *nodes]
    ax.legend(
        handles=node_keys + line_keys,
        loc="center left",
        bbox_to_anchor=(1, 0.5),
        facecolor=BACKGROUND,
        edgecolor=BACKGROUND,
        labelcolor=INK,
        framealpha=1,
        fontsize=9,
    )
    return draw_on_maze(maze, shapes, ax, walls=False)


def read_graph(maze: Maze, neighbors: Callable[..., Any] | None, doors: bool) -> Graph:
    cells = sorted(maze.floor if doors else maze.floor - maze.doors)
    if neighbors is None:
        return {cell: list(maze.neighbors(cell, doors)) for cell in cells}
    graph = {}
    for cell in cells:
        answer = neighbors(maze, cell)
        found: list[Any] = list(answer) if isinstance(answer, Iterable) else [None]
        if not all(map(marks.is_cell, found)):
            raise bad_answer(neighbors, answer, "a list of cells")
        graph[cell] = sorted({Cell(*other) for other in found} - {cell})
    return graph


def _edge_shapes(
    maze: Maze, graph: Graph, edges: Sequence[tuple[Cell, Cell]], pixels: float
) -> tuple[list[Shape], list[Line2D]]:
    plain: list[Sequence[Point]] = []
    muddy: list[Sequence[Point]] = []
    arches: list[Sequence[Point]] = []
    extras: list[Shape] = []
    one_way: list[Shape] = []
    for a, b in edges:
        if a not in graph.get(b, ()) or b not in graph.get(a, ()):
            start, end = (a, b) if b in graph.get(a, ()) else (b, a)
            share = 1 - 0.3 / math.dist(a, b)
            tip = (start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
            one_way.append(arrow(start, tip, marks.WRONG, 0.08))
        elif math.dist(a, b) > 1.5:
            arches.append(_arch(maze, a, b))
        elif a in maze.mud or b in maze.mud:
            muddy.append((a, b))
            if pixels >= 24:
                cost = heat.short(maze.cost(a, b))
                extras.append(label((a.x + b.x) / 2, (a.y + b.y) / 2, cost, INK, 0.34))
        else:
            plain.append((a, b))
    shapes = [Lines(plain, EDGE, 0.07), Lines(muddy, MUDDY, 0.24)]
    shapes.append(Lines(arches, TUNNEL, 0.08, dashed=True))
    keys: list[tuple[Sequence[object], Line2D]] = [
        (muddy, Line2D([], [], color=MUDDY, lw=5, label="in mud")),
        (arches, Line2D([], [], color=TUNNEL, ls="--", label="tunnel")),
        (one_way, Line2D([], [], color=marks.WRONG, marker=">", label="one way only")),
    ]
    return [*shapes, *one_way, *extras], [key for drawn, key in keys if drawn]


def _arch(maze: Maze, a: Cell, b: Cell) -> list[Point]:
    """A curve from one mouth of a tunnel to the other, which bows towards the maze's middle."""
    across, down = (b.y - a.y) / 7, (a.x - b.x) / 7
    if across * ((maze.width - 1) / 2 - a.x) + down * ((maze.height - 1) / 2 - a.y) < 0:
        across, down = -across, -down
    bows = [(step / 24, 4 * step / 24 * (1 - step / 24)) for step in range(25)]
    return [(a.x + (b.x - a.x) * t + across * k, a.y + (b.y - a.y) * t + down * k) for t, k in bows]


def _node_shapes(graph: Graph) -> tuple[list[Shape], list[Line2D]]:
    """Each kind of node has its own shape as well as its own colour."""
    corridors = [cell for cell, others in graph.items() if len(others) == 2]
    junctions = [cell for cell, others in graph.items() if len(others) > 2]
    ends = [cell for cell, others in graph.items() if len(others) < 2]
    kinds = [
        (junctions, "junction", JUNCTION, "o", 8),
        (corridors, "corridor", INK, "o", 4),
        (ends, "dead end", DEAD_END, "s", 7),
    ]
    keys = [
        Line2D([], [], ls="", color=color, marker=marker, ms=size, label=f"{name} ({len(cells):,})")
        for cells, name, color, marker, size in kinds
        if cells
    ]
    dots = [Dots(corridors, 0.12, INK), Dots(junctions, 0.24, JUNCTION)]
    return [*dots, Tiles(ends, DEAD_END, 0.44)], keys


# What all plots on a maze have in common


def new_axes(width: float, height: float) -> Axes:
    """The axes of a new figure, of this many pixels."""
    from matplotlib import pyplot  # here, since importing it picks a backend

    return pyplot.figure(figsize=(width / DPI, height / DPI), layout="compressed").add_subplot()


def maze_axes(maze: Maze, ax: Axes | None, title: str) -> Axes:
    """`ax`, or new axes of the maze's shape, with a title and the maze's coordinates."""
    if ax is None:
        cell = min(LARGEST_CELL, WIDTH / maze.width, HEIGHT / maze.height)
        ax = new_axes(maze.width * cell + 190, max(maze.height * cell, 110) + 80)
    ax.set_title(title, fontsize=11)
    ax.set_xlabel("x")
    ax.set_ylabel("y", rotation=0, va="center", labelpad=8)
    return ax


def cell_pixels(maze: Maze, ax: Axes) -> float:
    """About how many pixels a cell will get. The figure's layout has the last word."""
    room = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    return min(room.width / maze.width, room.height / maze.height) * DPI / ax.figure.dpi * 1.1


def make_room(ax: Axes, pixels: float) -> None:
    """Keep a strip at the right for a key, where no layout will. It would cover the next plot."""
    if ax.figure.figure.get_layout_engine() is None:
        left, bottom, width, height = ax.get_position(original=True).bounds
        strip = pixels / DPI * ax.figure.dpi / ax.figure.bbox.width
        ax.set_position((left, bottom, max(width - strip, width * 0.6), height))
        ax.set_in_layout(True)


def add_scale(
    ax: Axes,
    colors: Sequence[str],
    low: float,
    high: float,
    label: str,
    power: float = 1,
    clipped: bool = False,
) -> None:
    scale = ScalarMappable(PowerNorm(power, low, high), ListedColormap(list(colors)))
    make_room(ax, 60)
    beside = ax.inset_axes((1.03, 0, 0.035, 1))
    bar = ax.figure.colorbar(scale, beside, label=label, extend="max" if clipped else "neither")
    bar.ax.tick_params(labelsize=9)
    bar.ax.spines[:].set_visible(False)


def draw_on_maze(maze: Maze, shapes: Sequence[Shape], ax: Axes, walls: bool = True) -> Axes:
    paint(Scene(maze_box(maze), [maze_shapes(maze) if walls else (), shapes]), ax)
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(
            MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
        )
    ax.tick_params(labelsize=9, length=2)
    return ax
