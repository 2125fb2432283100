"""The primer: building on a parent's method."""

from chase import Cell, Maze, World
from chase.course import Case, exercise
from chase.ghost import GhostBody
from chase.targeting import ChasePlayer
from .._kit import Any


class Timid(ChasePlayer):
    """Aims where its parent does, but at its own corner while 3 dots or fewer are left."""

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        """The cell to aim at."""
        if len(world.dots) <= 3:
            return ghost.corner
        return super().choose_target(ghost, world)


def run(answer: Any, case: Case) -> Any:
    world = World(Maze.parse(f"###########\n#b{'.' * case.dots:_<7}P#\n###########"))
    return answer().choose_target(world.ghosts[0], world)


EXERCISE = exercise(
    "Inheritance",
    Timid,
    case=lambda dots: Case(f"With {dots} dots left", dots=dots),
    cases=lambda rng: [4, 3, 2, rng.randint(5, 7)],
    hints=[
        "If `len(world.dots)` is 3 or less, return `ghost.corner`.",
        "Otherwise return `super().choose_target(ghost, world)`. Python passes `self` for you.",
    ],
    mistakes={
        "the parent's answer dropped | return super() -> super()": """
            With more than 3 dots left you give `None`. Then the parent's answer is yours: `return`
            it.""",
        "self passed twice | (ghost, world) -> (self, ghost, world)": """
            `super()` passes `self` for you, so leave it out of the brackets.""",
        "three left out | <= 3 -> < 3": "With exactly 3 dots left it should aim at its corner too.",
    },
)
