"""What the sittings of lesson 06 are given."""

from chase import CLASSIC, Cell, Direction, Maze, Rules, World
from chase.ghost import Ghost
from chase.routing import Route
from chase.states import EatenState
from ..l00_start.given import HUNT

classic, pocket, marsh = Maze.load("classic"), Maze.load("pocket"), Maze.load("marsh")
FORK = Maze.parse("""
    ###########
    #...P.....#
    ##.###.##.#
    #....b....#
    ###########
""")


def at_the_fork(rules: Rules) -> World:
    """The player stands against a wall, and blinky may go either way."""
    world = World(FORK, rules)
    for actor in (world.player, world.ghost("blinky")):
        actor.place(actor.cell, Direction.UP)
    return world


def steps_to_catch(route: Route) -> int:
    """How many steps blinky takes from the fork to the player."""
    world, cells = at_the_fork(HUNT.but(routing=route)), set()
    while not world.caught and world.ticks < 600:
        world.tick()
        cells.add(world.ghost("blinky").target_cell)
    return len(cells)


def gets_home(ghost: Ghost, cell: Cell, heading: Direction) -> bool:
    ghost.place(cell, heading)
    ghost.change_state(EatenState())
    before = set()
    while ghost.mode == "eaten":
        ghost.update()
        now = (ghost.cell, ghost.heading, ghost.progress)
        if now in before:
            return False
        before.add(now)
    return True


def lost_cells(maze: Maze, route: Route) -> set[Cell]:
    """The cells from which eyes that come in by some exit never get home."""
    ghost = World(maze, CLASSIC.but(homing=route)).ghost("blinky")
    assert isinstance(ghost, Ghost)
    return {
        cell
        for cell in maze.playground
        if not all(gets_home(ghost, cell, way.opposite) for way in maze.exits(cell))
    }
