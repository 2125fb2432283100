"""Lesson 07: a rule about a place, which holds in whatever state a ghost is."""

from collections.abc import Sequence
from typing import NamedTuple

from chase import CLASSIC, Cell, Maze, World
from chase.actors import Player
from chase.arcade import tunnel_cells
from chase.course import Case, Cases, exercise
from chase.course.answers import as_maker, fresh
from chase.course.drawing import draw_field
from chase.extras import ExtraRule
from chase.ghost import Ghost, GhostBody, Look
from chase.routing import RandomTurn
from chase.states import ChaseState, EatenState, FrightenedState
from .._kit import Any, Axes, Random, picture, small_maze

TUNNEL = "#########\n###.P.###\n###.#.###\n   ..b   \n#########"
WAY_HOME = "###########\n###.#####b#\n   ..P..   \n###########"
POCKET = Maze.load("pocket")


class TunnelRule(ExtraRule):
    def ghost_speed(self, ghost: GhostBody, speed: float) -> float:
        """The speed that a ghost gets on this tick, when it asks for `speed`."""
        tunnel = tunnel_cells(ghost.maze)
        in_tunnel = ghost.origin in tunnel or ghost.target_cell in tunnel
        if in_tunnel and ghost.look != Look.EYES:
            return min(speed, 3.8)
        return speed


class Reading(NamedTuple):
    origin: Cell
    target_cell: Cell
    speed: float


class Speedometer(ExtraRule):
    """Comes after the student's rule, and notes the speed that it allowed."""

    def __init__(self) -> None:
        self.readings: list[Reading] = []

    def ghost_speed(self, ghost: GhostBody, speed: float) -> float:
        self.readings.append(Reading(ghost.origin, ghost.target_cell, round(speed, 6)))
        return speed


class NoContact:
    def touching(self, player: Player, ghosts: Sequence[GhostBody]) -> list[GhostBody]:
        return []


def cases(rng: Random) -> Cases:
    def case(title: str, maze: Maze, state: type, start: Any, speed: float = 7) -> Case:
        return Case(title, maze=maze, state=state, start=start, speed=speed)

    yield case("A hunter that asks for 7", Maze.parse(TUNNEL), ChaseState, (3, 3))
    yield case("A blue ghost that asks for 4.5", Maze.parse(TUNNEL), FrightenedState, (1, 3))
    yield case("A tired hunter that asks for 3", Maze.parse(TUNNEL), ChaseState, (3, 3), 3)
    yield case("Eyes that ask for 15", Maze.parse(WAY_HOME), EatenState, (3, 1))
    for tunnels in (0, 1, 2, 3):
        maze = small_maze(rng, 9, 7, tunnels=tunnels, ghosts=["blinky"])
        start = min(tunnel_cells(maze) or maze.floor)
        yield case("A hunter that asks for 9", maze, ChaseState, start, 9)


def run(answer: Any, case: Case) -> list[Reading]:
    meter, extras = Speedometer(), [fresh(answer, "ghost_speed")]
    rules = CLASSIC.but(extras=extras, ghost_speed=case.speed, routing=RandomTurn())
    world = World(case.maze, rules.but(contact=NoContact(), player_speed=0.01))
    world.extras += (meter,)
    ghost = world.ghosts[0]
    assert isinstance(ghost, Ghost)
    ghost.change_state(case.state())
    ghost.place(case.start)
    while world.ticks < 200 and isinstance(ghost.state, case.state):
        world.tick()
    return meter.readings


def judge(case: Case, got: list[Reading], right: list[Reading]) -> str | None:
    for yours, (origin, target_cell, speed) in zip(got, right, strict=False):
        if yours.speed != speed:
            moving = f"From `{origin}` to `{target_cell}`"
            return (
                f"{moving if origin != target_cell else f'On `{origin}`'} it gets {yours.speed:g}; "
                f"it should get {speed:g}. The pictures show its speed as it leaves each cell."
            )
    return None if got == right else "The ghost strays. Answer with a speed, and change nothing."


def draw(ax: Axes, case: Case, readings: list[Reading]) -> None:
    picture(case.maze.but(dots=(), player_start=None, ghost_starts={}), ax=ax)
    speeds = {origin: speed for origin, to, speed in reversed(readings) if origin != to}
    draw_field(ax, speeds or {case.start: readings[0].speed})


EITHER_END = "ghost.origin in tunnel or ghost.target_cell in tunnel"

EXERCISE = exercise(
    "Slow ghosts in the tunnel",
    TunnelRule,
    hand_on=as_maker,
    equivalents=["chase.arcade:SlowTunnels"],
    hints=[
        "Start with `return speed`, which changes nothing. Then put the one exception above it.",
        f"With `tunnel = tunnel_cells(ghost.maze)`, the ghost is in it if `{EITHER_END}`.",
        "If it is in the tunnel and `ghost.look != Look.EYES`, return `min(speed, 3.8)`.",
    ],
    mistakes={
        "one end of the step | ghost.origin in tunnel or ghost.target_cell -> ghost.cell": """
            The step into the tunnel is at full speed, so only one end of it counts. Each of
            `ghost.origin` and `ghost.target_cell` needs an `in tunnel` of its own.""",
        "both ends of the step | tunnel or ghost -> tunnel and ghost": """
            The steps into and out of the tunnel are at full speed. Either end is enough: `or`.""",
        "blue ghosts spared | != Look.EYES -> == Look.NORMAL": """
            A blue ghost is slowed too. Only eyes are spared: `Look.EYES`.""",
        "eyes slowed |  and ghost.look != Look.EYES ->": """
            Eyes crawl too, and keep the ghost out of the game for longer. Test `ghost.look`.""",
        "sped up | min(speed, 3.8) -> 3.8": """
            Your tunnel makes a slow ghost faster. 3.8 is a limit: give the smaller of the two.""",
        "slow everywhere | ghost.origin in tunnel or -> ghost.origin or": """
            The ghost crawls outside the tunnel too. Mind that `a or b in tunnel` means `a or (b in
            tunnel)`: each end needs an `in tunnel` of its own.""",
        "nothing returned |         return speed ->": """
            A ghost that your rule leaves alone still needs an answer: `return speed`.""",
        "another maze's tunnel | (ghost.maze) -> (POCKET)": """
            No ghost is ever slowed. The tunnel that counts is that of `ghost.maze`, which is not
            the notebook's `maze` or `classic`.""",
    },
)
