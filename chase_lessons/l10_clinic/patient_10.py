"""Lesson 10: a field builder that works out the maze's shape again for every cell."""

import math
from collections import deque
from collections.abc import Sequence
from functools import partial

from chase import Cell, Direction, Maze, Rules, World
from chase.course import Case, Cases, Edit, exercise, mistake
from chase.course.answers import as_maker, fresh
from chase.course.clinic import count_lines
from chase.course.drawing import draw_field
from chase.extras import ExtraRule
from chase.fields import Field
from chase.ghost import GhostBody
from .._kit import Any, Axes, Random, picture, small_maze
from ..l08_fields._fields import as_field, bare, judge_field
from ._patients import HUNTING, scenario

LINES_A_CELL = 100  # the model answer runs about 10
TUNNEL = "#######\n..P....\n#######"
RING = "#######\n#P....#\n#.###.#\n#.....#\n#######"

Fields = dict[Cell, Field | None]  # for each source; None if it was too much work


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
            fields[source] = as_field(field)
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


def too_short(case: Case, got: Any, right: Any) -> bool:
    return all(field.items() < right[source].items() for source, field in got.items())


def too_slow(case: Case, got: Fields, right: Fields) -> bool:
    return None in got.values()


def judge(case: Case, got: Fields, right: Any) -> str | None:
    for source, field in got.items():
        if field is None:
            return (
                f"One field was stopped after {allowance(case.maze):,} lines of Python. That is "
                f"{LINES_A_CELL} for each cell of this maze, and about 10 are enough."
            )
        if problem := judge_field(case, field, right[source]):
            return f"The field from `{source}` is wrong. {problem}"
    return None


def draw(ax: Axes, case: Case, fields: Fields) -> None:
    source, field = list(fields.items())[-1]
    picture(bare(case.maze), ax=ax)
    draw_field(ax, field or {source: 0})
    ax.set_xlabel("stopped: too much work" if field is None else f"the field from {source}", size=8)


EXERCISE = exercise(
    "Patient 10",
    Part10,
    starter=Edit("links = self.shape(maze)\n        ", "", "links[cell]", "self.shape(maze)[cell]"),
    run=Building(),
    hand_on=as_maker,
    hints=[
        "How many times is `shape` called for one field? Does it ever give a different answer?",
        "`shape` walks over the whole maze. Call it once, before the `while`, and keep what it "
        "gives in a variable.",
        "Begin `build` with `links = self.shape(maze)`, and then loop over `links[cell]`.",
    ],
    mistakes={
        mistake("a short search | frontier: -> frontier and len(steps) < 9:", sign=too_short): """
            Your field stops short of some cells. That hides the stutter, but a ghost out there has
            no numbers to follow. Reach every cell, and do less work for each.""",
        mistake("still in the loop | links[cell] -> self.shape(maze)[cell]", sign=too_slow): """
            Your search still does a great deal of work. Is the maze's shape worked out somewhere
            inside the `while` loop? Once, above the loop, is enough.""",
        "an old field | return steps -> return vars(self).setdefault('old', steps)": """
            You hand back an old field for a new source, so blinky goes where the player used to be.
            The field does change when the player moves. It is the shape that does not.""",
    },
)
