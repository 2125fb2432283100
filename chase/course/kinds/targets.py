"""The kind for a targeting strategy: pose a world, ask for a target, and see that nothing moved."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from matplotlib.axes import Axes

from chase import Cell, Direction, Maze, World
from chase.course.answers import as_cell, as_maker, fresh
from chase.course.checks.exercise import Case, Cases, Crash, Exercise, brief, mistake
from chase.course.checks.source import build
from chase.course.drawing import draw_target, take_in
from chase.course.kinds import kind
from chase.ghost import Ghost
from chase.grid import XY
from chase.view import picture

__all__ = ["Aim", "draw_aim", "judge_aim", "posed", "random_poses", "room", "target"]


@dataclass(frozen=True)
class Aim:
    """A strategy's answer, and the name of anything that it changed on the way."""

    target: Cell
    changed: str | None


def room(width: int = 13, height: int = 9, tunnel: bool = False) -> Maze:
    """An open room, with a ghost in each corner."""
    right, bottom = width - 2, height - 2
    floor = {(x, y) for x in range(1, right + 1) for y in range(1, bottom + 1)}
    floor |= {(0, 4), (width - 1, 4)} if tunnel else set()
    walls = {(x, y) for x in range(width) for y in range(height)} - floor
    corners = {"blinky": (right, 1), "pinky": (1, 1), "inky": (right, bottom), "clyde": (1, bottom)}
    return Maze(width, height, walls, dots=[(2, 1)], player_start=(3, 1), ghost_starts=corners)


def posed(
    maze: Maze, who: str, player: XY, heading: Direction, *, moving: bool = False, **ghosts: XY
) -> Case:
    """A case in which `who` is asked. With `moving`, all are most of the way to their next cell."""
    others = "".join(f"; {name} is on {Cell(*cell)}" for name, cell in ghosts.items())
    title = f"The player is on {Cell(*player)}, heading {heading}{others}"
    title += ". All are in mid-step" * moving
    size = maze.width * maze.height + moving
    places = {"player": Cell(*player), "heading": heading, "ghosts": ghosts, "moving": moving}
    return Case(title, size=size, maze=maze, who=who, **places)


def random_poses(names: Sequence[str], rng: Random) -> Cases:
    """Twelve cases, with the player and these ghosts anywhere. The last of them is asked."""
    for _ in range(12):
        maze = room(rng.randrange(14, 20), rng.randrange(10, 14), tunnel=True)
        player, *cells = rng.sample(sorted(maze.floor), 1 + len(names))
        ghosts = dict(zip(names, cells, strict=True))
        yield posed(maze, names[-1], player, rng.choice([*Direction]), moving=False, **ghosts)


def _pose(world: World, case: Case) -> World:
    world.player.place(case.player, case.heading)
    for name, cell in case.ghosts.items():
        world.ghost(name).place(cell, Direction.LEFT)
    for actor in [world.player, *world.ghosts] if case.moving else []:
        if to := world.maze.exits(actor.cell).get(actor.heading):
            actor.target_cell, actor.progress = to, actor.length * 2 // 3
    return world


def _facts(world: World) -> dict[str, object]:
    """What a strategy may read and must leave alone."""
    found: dict[str, object] = {
        f"world.{name}": deepcopy(getattr(world, name))
        for name in ("ticks", "score", "dots", "pellets", "phase", "caught", "cleared")
    }
    found["world.random"] = world.random.getstate()
    found["world.ghosts"] = list(world.ghosts)
    for actor in (world.player, *world.ghosts):
        for name in ("cell", "heading", "target_cell", "progress", "wanted", "corner", "state"):
            found[f"{actor.name}.{name}"] = getattr(actor, name, None)
    return found


def run_target(answer: Any, case: Case) -> Aim:
    strategy, world = fresh(answer, "choose_target"), World(case.maze)
    ghost, changed = world.ghost(case.who), []
    # It is asked once before everyone moves, as in a game, so that a stale memory shows.
    for is_posed in (False, True):
        before = _facts(_pose(world, case) if is_posed else world)
        cell = strategy.choose_target(ghost, world)
        changed += [name for name, value in _facts(world).items() if value != before.get(name)]
    return Aim(as_cell(cell), changed[0] if changed else None)


def judge_aim(case: Case, got: Aim, right: Aim) -> str | None:
    if got.changed:
        return f"Choosing a target changed `{got.changed}`."
    if got.target != right.target:
        return f"For {case.who} you gave {brief(got.target)}; it should be {brief(right.target)}."
    return None


def draw_aim(ax: Axes, case: Case, aim: Aim) -> None:
    world = _pose(World(case.maze), case)
    world.ghosts = [ghost for ghost in world.ghosts if ghost.name in case.ghosts]
    world.dots.clear()
    picture(world, ax=ax)
    draw_target(ax, aim.target, "#e0409a")  # not yellow, as it may lie on the player
    take_in(ax, [(aim.target.x + side, aim.target.y + side) for side in (-0.5, 0.5)])


class _Pointing:
    def choose_target(self, ghost: Ghost, world: World) -> Direction:
        return world.player.heading


# Built as a cell, because the guard watches a student's code, and not the package's.
_Meddling = build(
    "class Meddling:\n    def choose_target(self, ghost, world): world.dots.clear()", "Meddling"
)


def gives_a_direction(case: Case, got: Aim | Crash, right: Aim) -> bool:
    if isinstance(got, Crash):
        return got.summary.startswith("You gave the direction")
    return abs(got.target.x) + abs(got.target.y) == 1


def changes_the_world(case: Case, got: Aim, right: Aim) -> bool:
    return got.changed is not None


GENERAL: Mapping[Any, str] = {
    mistake("returns a direction", _Pointing, gives_a_direction): """
        You return a direction. A targeting strategy says only where to go, as a cell of the maze.
        Picking the turn is the job of the ghost's route.""",
    mistake("changes the world", _Meddling, changes_the_world): """
        A strategy may read the world, but must never change it: here, thinking about a target
        alters the game. Work in variables of your own, and assign to nothing in `world` or
        `ghost`.""",
}


def _in_the_room(who: str, row: tuple[XY, Direction]) -> Case:
    return posed(room(), who, row[0], row[1], moving=False, **{who: (2, 6)})


def target(title: str, answer: type, *, ghost: str = "blinky", **given: Any) -> Exercise:
    """The student writes a targeting strategy, which is asked for `ghost`.

    A case is the player's cell and heading in a `room()`, or else `posed(...)`.
    """
    usual = kind(
        case=partial(_in_the_room, ghost),
        generated=partial(random_poses, [ghost]),
        run=run_target,
        judge=judge_aim,
        draw=draw_aim,
        hand_on=as_maker,
        mistakes=GENERAL,
    )
    return usual(title, answer, **given)
