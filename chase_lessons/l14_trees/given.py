"""Lesson 14: what several sittings need. The leaves are those that earlier sittings show."""

from chase import CLASSIC, Maze, World
from chase.trees import RUNNING, SUCCESS, Condition
from .._kit import Any

pocket = Maze.load("pocket")
slow = CLASSIC.but(ghost_speed=5)


def corridor(row: str, rules: Any = CLASSIC) -> World:
    wall = "#" * (len(row) + 2)
    return World(Maze.parse(f"{wall}\n#{row}#\n{wall}"), rules)


def chase(me: Any) -> Any:
    return me.go_towards(me.player)


def post(me: Any) -> Any:
    return me.world.maze.ghost_starts["blinky"]


def walk_home(me: Any) -> Any:
    if me.cell == post(me):
        return SUCCESS
    me.go_towards(post(me))
    return RUNNING


too_far = Condition(lambda me: me.steps_to(post(me)) > 3, "too far")
