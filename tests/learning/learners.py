"""The model answers of lesson 16, and its pond."""

from chase import Maze
from chase.fields import distance_field
from chase_lessons.l16_learning.adjust_weights import adjust
from chase_lessons.l16_learning.closeness import closeness
from chase_lessons.l16_learning.explore_or_exploit import choose_way
from chase_lessons.l16_learning.q_update import q_update
from chase_lessons.l16_learning.value_sweep import sweep
from chase_lessons.l16_learning.way_worth import worth
from chase_lessons.l16_learning.weigh_features import weigh

__all__ = ["adjust", "choose_way", "q_update", "weigh"]

CORRIDOR = Maze.parse("######\n#P  .#\n######")
POND = Maze.parse("""
    #######
    #     #
    # ### #
    #P   .#
    ###b###
    #######
""")


def sweeps_of(rink, count=40):
    sweeps = [dict.fromkeys(rink.cells, 0)]
    for _ in range(count):
        sweeps.append(sweep(rink, sweeps[-1], worth))
    return sweeps


def describe(world, cell):
    food = distance_field(world.maze, (world.dots | world.pellets) - {cell})
    hunters = distance_field(
        world.maze, [g.target_cell for g in world.ghosts if not g.is_frightened]
    )
    return {
        way: {"always": 1, "food": closeness(food, to), "danger": int(hunters.get(to, 9) <= 2)}
        for way, to in world.maze.exits(cell).items()
    }
