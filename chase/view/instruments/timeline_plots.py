"""Plots of a recorded game: who was in which state when, and who spent their time where."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import Patch

from chase.game import world_of
from chase.grid import TICKS_PER_SECOND, Cell
from chase.guard.outdated import say_if_outdated
from chase.replay import Timeline
from chase.view.drawing import heat
from chase.view.instruments import plots
from chase.view.painters.still import DPI
from chase.view.shapes import BACKGROUND

# Okabe and Ito's colours for the ghosts, and quieter ones for the game.
STATE_COLORS = {
    "in house": "#bbbbbb",
    "scatter": "#f0e442",
    "chase": "#d55e00",
    "frightened": "#0072b2",
    "eaten": "#303030",
    "title": "#777777",
    "ready": "#e8e8e8",
    "play": "#009e73",
    "dying": "#cc79a7",
    "game over": "#000000",
}
NEW_COLORS = ("#9fdcff", "#e69f00", "#b9a3e3", "#a8dfb5")  # hatched too, so that they stand out
HATCHES = ("///", "...", "\\\\\\", "xxx", "---")
EVENT_MARKERS = {"pellet": "o", "ghost eaten": "*", "caught": "X", "cleared": "s"}

Spell = tuple[str, int, int]  # a state, and the ticks at which it began and ended


def check_timeline(timeline: Any) -> Timeline:
    if not isinstance(timeline, Timeline):
        how = "play the game through Timeline(world), or take a live game's .timeline"
        raise TypeError(f"this plot needs a Timeline, not {timeline!r:.60}: {how}")
    say_if_outdated(timeline)
    return timeline


def choose(who: str | Iterable[str], known: Sequence[str]) -> list[str]:
    """The names that `who` stands for: one, several, or "ghosts" for all of those."""
    if who == "ghosts":
        return [name for name in known if name not in ("player", "game")]
    names = [who] if isinstance(who, str) else list(who)
    for name in names:
        if name not in known:
            raise ValueError(f"there is no {name!r} here; choose from {[*known, 'ghosts']}")
    return names


def spells(timeline: Timeline) -> dict[str, list[Spell]]:
    """The states that the game, if there is one, and then each ghost went through."""
    changes: dict[str, list[tuple[int, str]]] = {"game": []}
    for moment in timeline.moments:
        if moment.kind == "state":
            known = changes.setdefault(moment.who, [])
            if not known and moment.before:  # the start has been forgotten
                known.append((timeline.first_tick, str(moment.before)))
            if not known or known[-1][1] != str(moment.after):
                known.append((moment.tick, str(moment.after)))
    found = {}
    for who, known in changes.items():
        if known:
            ends = [*(tick for tick, _ in known[1:]), timeline.ticks]
            found[who] = [(name, tick, end) for (tick, name), end in zip(known, ends, strict=True)]
    return found


def plot_states(
    timeline: Timeline,
    ax: Axes | None = None,
    *,
    who: str | Iterable[str] | None = None,
    title: str = "States over time",
) -> Axes:
    """A bar for each ghost, and for a game itself, coloured by state, with events above.

    `who` picks rows: "game", "ghosts", a name, or a list of names.
    """
    rows = spells(check_timeline(timeline))
    if who is not None:
        rows = {name: rows[name] for name in choose(who, list(rows))}
    ax = ax or plots.new_axes(860, 150 + min(34 * len(rows), max(400, 14 * len(rows))))
    first, last = timeline.first_tick, max(timeline.ticks, timeline.first_tick + 1)
    pixels_a_tick = 0.9 * ax.bbox.width * DPI / ax.figure.dpi / (last - first)
    styles = _styles(state for row in rows.values() for state, _, _ in row)
    for y, row in enumerate(rows.values()):
        for state, style in styles.items():
            bars = [(_seconds(a), _seconds(b - a)) for name, a, b in row if name == state]
            if bars:
                ax.broken_barh(bars, (y - 0.39, 0.78), label=state, **style)
        for state, begin, end in row:
            if (end - begin) * pixels_a_tick > 6.2 * len(state) + 6 and len(rows) <= 16:
                color = styles[state]["facecolor"]
                text = ax.text(_seconds((begin + end) / 2), y, state, size=8, parse_math=False)
                text.set(ha="center", va="center", color=heat.ink_on(color), clip_on=True)
                text.set_bbox({"facecolor": color, "linewidth": 0, "pad": 1})
    keys = [Patch(label=state, **style) for state, style in styles.items()]
    events = _mark_events(timeline, ax)
    ax.set_yticks(range(len(rows)), list(rows))
    ax.set(xlim=(_seconds(first), _seconds(last)), ylim=(len(rows) - 0.5, -1.15))
    ax.set_xlabel("seconds")
    ax.set_title(title, fontsize=11)
    ax.tick_params(axis="y", length=0)
    ax.spines[["left", "top", "right"]].set_visible(False)
    below = ax.get_position().height * ax.figure.bbox.height / ax.figure.dpi  # inches
    ax.legend(
        handles=[*keys, *events],
        loc="upper center",
        bbox_to_anchor=(0.5, -0.5 / below),
        ncols=max(2, int(ax.bbox.width / ax.figure.dpi / 0.9)),
        frameon=False,
        fontsize=9,
        columnspacing=1.2,
        handlelength=1.4,
    )
    return ax


def _seconds(ticks: float) -> float:
    return ticks / TICKS_PER_SECOND


def _styles(states: Iterable[str]) -> dict[str, dict[str, Any]]:
    seen = dict.fromkeys(states)
    styles = {s: {"facecolor": color} for s, color in STATE_COLORS.items() if s in seen}
    new = [state for state in seen if state not in styles]
    for state, color, hatch in zip(new, cycle(NEW_COLORS), cycle(HATCHES)):
        styles[state] = {"facecolor": color, "hatch": hatch, "edgecolor": BACKGROUND + "80"}
    return {state: style | {"linewidth": 0} for state, style in styles.items()}


def _mark_events(timeline: Timeline, ax: Axes) -> list[Any]:
    times: defaultdict[str, list[float]] = defaultdict(list)
    for moment in timeline.moments:
        if moment.kind not in ("state", "phase"):
            times[moment.kind].append(_seconds(moment.tick))
    others, keys = cycle("Dv^P<>"), []
    for kind, seconds in times.items():
        marker = EVENT_MARKERS.get(kind) or next(others)
        ax.vlines(seconds, -0.6, 64.5, color="#88888870", linewidth=0.7, zorder=0)
        color = ax.xaxis.label.get_color()
        keys += ax.plot(seconds, [-0.8] * len(seconds), marker, color=color, ms=6, label=kind)
        keys[-1].set_clip_on(False)
    return keys


def time_spent(timeline: Timeline, who: str | Iterable[str]) -> Counter[Cell]:
    """The ticks spent on each cell. While the world stands still, as on "ready", none count."""
    names = choose(who, ["player", *timeline.subject.maze.ghost_starts])
    ticks: Counter[Cell] = Counter()
    before = math.inf
    for subject in timeline.replay():
        world = world_of(subject)
        if world.ticks > before:
            ticks.update((world.player if n == "player" else world.ghost(n)).cell for n in names)
        before = world.ticks
    return ticks


def plot_visits(
    timelines: Timeline | Sequence[Timeline],
    who: str | Sequence[str] = "player",
    ax: Axes | None = None,
    *,
    title: str | None = None,
) -> Axes:
    """Where "player", a ghost, or all the "ghosts" spent their time, in one game or several."""
    games = timelines if isinstance(timelines, Sequence) and timelines else [timelines]
    checked = [check_timeline(game) for game in games]
    maze = checked[0].subject.maze
    if any(game.subject.maze != maze for game in checked):
        raise ValueError("games can be added up only if they were played on the same maze")
    ticks = sum((time_spent(game, who) for game in checked), Counter[Cell]())
    if title is None:
        names = {"player": "the player", "ghosts": "the ghosts"}
        title = f"Where {names.get(who, who) if isinstance(who, str) else ', '.join(who)} went"
    # A long wait in the house would leave every other cell the same colour.
    most = max((ticks[cell] for cell in ticks.keys() & maze.playground), default=1)
    colors = heat.HEAT[::-1]
    shades = heat.shades([math.sqrt(min(1, n / most)) for n in ticks.values()], colors)
    ax = plots.maze_axes(maze, ax, title)
    clipped = max(ticks.values(), default=0) > most
    plots.add_scale(ax, colors, 0, _seconds(most), "seconds on the cell", 0.5, clipped)
    return plots.draw_on_maze(maze, heat.tiles(maze, list(ticks), shades), ax)
