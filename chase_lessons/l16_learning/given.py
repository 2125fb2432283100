"""Lesson 16: what several sittings need."""

from chase import Maze
from chase.fields import distance_field
from chase.learning import Rink
from .._kit import Any

pond = Maze.parse("""
    #######
    #     #
    # ### #
    #P   .#
    ###b###
    #######
""")
rink = Rink(pond, slip=0.2)
corridor = Rink(Maze.parse("######\n#P  .#\n######"))
classic = Maze.load("classic")

_steps = distance_field(pond, pond.dots)
dry = {cell: 0 if cell in rink.ends else 10 - _steps[cell] for cell in rink.cells}


def settle(rink: Rink, sweep: Any, worth: Any) -> list[Any]:
    sweeps = [dict.fromkeys(rink.cells, 0)]  # every cell has 0
    while True:
        old = sweeps[-1]
        new = sweep(rink, old, worth)
        sweeps.append(new)
        if max([abs(new[cell] - old[cell]) for cell in rink.cells]) < 0.01:
            return sweeps


def ghost_field(world: Any, frightened: bool) -> Any:
    """The steps to the nearest blue ghost, or to the nearest that is not blue."""
    cells = [ghost.target_cell for ghost in world.ghosts if ghost.is_frightened == frightened]
    return distance_field(world.maze, cells)
