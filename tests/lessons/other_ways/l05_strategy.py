"""Lesson 05: right answers that are written differently, and mutants that do no harm."""

from typing import Any

from chase import CLASSIC, Direction, Maze, World
from chase.course import Edit
from chase.course.kinds.targets import room
from chase.ghost import Ghost, Touch
from chase.grid import ahead
from chase.states import GhostState
from chase.targeting import AmbushAhead, ChaseUntilClose, FlankWithBlinky, Targeting


class WithIfs:
    def choose_target(self, ghost: Ghost, world: World) -> tuple[int, int]:
        (x, y), heading = world.player.cell, world.player.heading
        if heading in (Direction.UP, Direction.DOWN):
            return x, y - 4 if heading is Direction.UP else y + 4
        return x - 4 if heading is Direction.LEFT else x + 4, y


class FromBlinky:
    def choose_target(self, ghost: Ghost, world: World) -> list[int]:
        pivot = ahead(world.player.cell, world.player.heading, 2)
        return [b + 2 * (a - b) for a, b in zip(pivot, world.ghosts[0].cell, strict=True)]


def by_counting(State: type[GhostState]) -> None:
    def frightened() -> Any:
        ghost = World(Maze.load("classic"), CLASSIC.but(frightened_state=State)).ghosts[0]
        ghost.on_power_pellet()
        return ghost

    def wait(ghost: Ghost, most: int = 1000) -> int:
        ticks = 0
        while ghost.is_frightened and ticks < most:
            ghost.update()
            ticks += 1
        return ticks

    assert frightened().heading is Direction.RIGHT
    ghost = frightened()
    assert (wait(ghost), ghost.mode) == (360, ghost.world.phase.value)
    ghost = frightened()
    wait(ghost, 100)
    ghost.on_power_pellet()
    assert wait(ghost) == 360
    ghost = frightened()
    assert (ghost.on_touch(), ghost.mode) == (Touch.GHOST_EATEN, "eaten")


class ThroughTheCentre:
    def choose_target(self, ghost: Ghost, world: World) -> tuple[float, float]:
        x, y = (world.maze.width - 1) / 2, (world.maze.height - 1) / 2
        return x + (x - world.player.cell.x), y + (y - world.player.cell.y)


def on_every_cell(strategy: Targeting) -> None:
    for maze in (room(8, 6), room(9, 7)):
        world = World(maze)
        for cell in maze.floor:
            world.player.place(cell)
            target = strategy.choose_target(world.ghosts[0], world)
            assert (target.x + cell.x + 1, target.y + cell.y + 1) == (maze.width, maze.height)


class WithSquares:
    def choose_target(self, ghost: Ghost, world: World) -> tuple[int, int]:
        (x, y), (gx, gy) = world.player.cell, ghost.cell
        return (x, y) if (x - gx) ** 2 + (y - gy) ** 2 >= 64 else ghost.corner


OTHER_WAYS = {
    "ambush": [WithIfs, AmbushAhead],
    "ambush_test": [
        Edit("Direction.RIGHT", "Direction.LEFT", "(7, 1)", "(-1, 1)"),
        Edit("Direction.UP", "Direction.DOWN", "(1, 4)", "(1, 12)"),
    ],
    "fifth_start": [
        Edit("GipcH", "HipcG"),
        Edit("GipcH", "HipcH", "#o###.#.#######", "#o###G#.#######"),
    ],
    "flank": [FromBlinky, FlankWithBlinky, FlankWithBlinky()],
    "fright_test": [by_counting],
    "mirror": [ThroughTheCentre],
    "mirror_test": [on_every_cell],
    "shy": [WithSquares, ChaseUntilClose],
}

HARMLESS = {
    "fright_test": {"blinky.place(..., Direction.RIGHT)": "any floor cell will do"},
}
