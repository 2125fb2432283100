"""Lesson 10: a field builder that works out the maze's shape again for every cell."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial

from chase import Cell, Direction, Maze, World
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.answers import fresh
from chase.course.clinic import count_lines
from chase.course.drawing import draw_cells, draw_field
from chase.extras import ExtraRule
from chase.ghost import GhostBody
from chase.rules import Rules
from .._handing_on import as_maker
from .._kit import Any, Axes, Random, picture, small_maze
from ._patients import HUNTING, scenario

LINES_A_CELL = 100  # the model answer runs about 10
TUNNEL = "#######\n..P....\n#######"
RING = "#######\n#P....#\n#.###.#\n#.....#\n#######"

Fields = dict[Cell, dict[Cell, int] | None]  # for each source; None if it was too much work


class Part10:
    """Builds the field that leads blinky to the player."""

    def shape(self, maze: Maze) -> dict[Cell, Sequence[Cell]]:
        links: dict[Cell, Sequence[Cell]] = {}
        for x in range(maze.width):
            for y in range(maze.height):
                if not maze.is_wall(Cell(x, y)):
                    links[Cell(x, y)] = maze.neighbors(Cell(x, y))
        return links

    def build(self, maze: Maze, source: Cell) -> dict[Cell, int]:
        links = self.shape(maze)
        steps = {source: 0}
        frontier = deque([source])
        while frontier:
            cell = frontier.popleft()
            for beside in links[cell]:
                if beside not in steps:
                    steps[beside] = steps[cell] + 1
                    frontier.append(beside)
        return steps


class Scent(ExtraRule):
    """Has the part build a new field whenever the player is on a new cell."""

    def __init__(self, part: Any) -> None:
        self.part = part
        self.source: Cell | None = None
        self.field: dict[Cell, int] = {}

    def on_tick(self, world: World) -> None:
        if world.player.cell != self.source:
            self.source = world.player.cell
            self.field = self.part.build(world.maze, self.source)


class FollowScent:
    def choose_direction(
        self, ghost: GhostBody, target: Cell, options: Sequence[Direction]
    ) -> Direction:
        field = next(rule.field for rule in ghost.world.extras if isinstance(rule, Scent))
        exits = ghost.maze.exits(ghost.cell, doors=True)
        scores = {way: field.get(exits[way], math.inf) for way in options}
        return ghost.choose_lowest(scores, "steps to the player")


class Building:
    """The exercise's `run`. As in a game, one part builds fields from several cells in turn."""

    def rules(self, answer: Any, case: Case) -> Rules:
        scent = Scent(fresh(answer, "build"))
        return HUNTING.but(extras=[scent], routing=FollowScent(), player_speed=5, ghost_speed=4)

    def __call__(self, answer: Any, case: Case) -> Fields:
        part, maze = fresh(answer, "build"), case.maze
        maze.graph()  # the maze's own first working is not the part's
        fields: Fields = {}
        for source in (maze.player_start, maze.neighbors(maze.player_start)[0]):
            field, lines = count_lines(partial(part.build, maze, source), allowance(maze))
            if lines > allowance(maze):
                return {**fields, source: None}
            if not isinstance(field, Mapping):
                raise Wrong(f"`build` gave {brief(field)} where a dict of steps belongs.")
            fields[source] = dict(field)
        return fields


def allowance(maze: Maze) -> int:
    return LINES_A_CELL * maze.width * maze.height


def cases(rng: Random) -> Cases:
    grand = Maze.load("grand")
    alone = grand.but(ghost_starts={"blinky": grand.ghost_starts["blinky"]})
    yield scenario("The reported game", alone, 30)
    yield scenario("A tunnel", TUNNEL, 0)
    yield scenario("Two ways round", RING, 0)
    for _ in range(3):
        yield scenario("A maze with loops", small_maze(rng, 13, 9, tunnels=1), 0)


def judge(case: Case, got: Fields, right: Fields) -> str | None:
    for source, field in got.items():
        if field is None:
            return (
                f"One field was stopped after {allowance(case.maze):,} lines of Python. That is "
                f"{LINES_A_CELL} for each cell of this maze, and about 10 are enough."
            )
        truth = right[source] or {}
        for cell in [*truth, *field]:
            if field.get(cell) != truth.get(cell):
                yours, due = (brief(f[cell]) if cell in f else "no number" for f in (field, truth))
                return f"In the field from `{source}`, `{cell}` has {yours}. It should have {due}."
    return None


def draw(ax: Axes, case: Case, fields: Fields) -> None:
    source, field = list(fields.items())[-1]
    picture(case.maze.but(dots=(), pellets=(), player_start=None, ghost_starts={}), ax=ax)
    if field:
        draw_field(ax, field)
    draw_cells(ax, [source])
    ax.set_xlabel("stopped: too much work" if field is None else f"the field from {source}", size=8)


FIRST = "        links = self.shape(maze)\n"
LAST = "        return steps"

EXERCISE = Exercise(
    title="Patient 10",
    starter='''
        class Part10:
            """Builds the field that leads blinky to the player."""

            def shape(self, maze):
                links = {}
                for x in range(maze.width):
                    for y in range(maze.height):
                        if not maze.is_wall(Cell(x, y)):
                            links[Cell(x, y)] = maze.neighbors(Cell(x, y))
                return links

            def build(self, maze, source):
                steps = {source: 0}
                frontier = deque([source])
                while frontier:
                    cell = frontier.popleft()
                    for beside in self.shape(maze)[cell]:
                        if beside not in steps:
                            steps[beside] = steps[cell] + 1
                            frontier.append(beside)
                return steps
    ''',
    run=Building(),
    hand_on=as_maker,
    hints=[
        "How many times is `shape` called for one field? Does it ever give a different answer?",
        "`shape` walks over the whole maze. Call it once, before the `while`, and keep what it "
        "gives in a variable.",
        "Begin `build` with `links = self.shape(maze)`, and then loop over `links[cell]`.",
    ],
    mistakes=[
        mistake("a short search", Edit("while frontier", "while frontier and len(steps) < 9")).says(
            "Your field stops short of some cells. That hides the stutter, but a ghost out there "
            "has no numbers to follow. Reach every cell, and do less work for each.",
            sign=lambda case, got, right: all(
                field.items() < right[source].items() for source, field in got.items()
            ),
        ),
        mistake("still in the loop", Edit("links[cell]", "self.shape(maze)[cell]")).says(
            "Your search still does a great deal for each cell that it visits. Is the maze's "
            "shape worked out somewhere inside the `while` loop? Once, above the loop, is enough.",
            sign=lambda case, got, right: None in got.values(),
        ),
        mistake(
            "an old field",
            Edit(
                *(FIRST, f"        if hasattr(self, 'old'):\n            return self.old\n{FIRST}"),
                *(LAST, f"        self.old = steps\n{LAST}"),
            ),
        ).says(
            "You hand back an old field for a new source, so blinky goes where the player used "
            "to be. The field does change when the player moves. It is the shape that does not."
        ),
    ],
)
