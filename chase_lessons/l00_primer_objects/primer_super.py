"""The primer: building on a parent's method."""

from chase import Cell, Maze, World
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.ghost import GhostBody
from chase.targeting import ChasePlayer
from .._kit import Any, Random
from .._primer import draw


class Timid(ChasePlayer):
    """Aims where its parent does, but at its own corner while 3 dots or fewer are left."""

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        if len(world.dots) <= 3:
            return ghost.corner
        return super().choose_target(ghost, world)


def cases(rng: Random) -> Cases:
    for dots in [4, 3, 2, rng.randint(5, 7)]:
        maze = Maze.parse(f"###########\n#b{'.' * dots:_<7}P#\n###########")
        yield Case(f"With {dots} dots left", maze=maze)


def run(answer: Any, case: Case) -> Any:
    world = World(case.maze)
    return answer().choose_target(world.ghosts[0], world)


EXERCISE = Exercise(
    title="Inheritance",
    starter='''
        class Timid(ChasePlayer):
            """Aims where its parent does, but at its own corner while 3 dots or fewer are left."""

            def choose_target(self, ghost, world):
                """The cell to aim at."""
                ...  # your code here
    ''',
    draw=draw,
    hints=[
        "If `len(world.dots)` is 3 or less, return `ghost.corner`.",
        "Otherwise return `super().choose_target(ghost, world)`. Python passes `self` for you.",
    ],
    mistakes=[
        mistake("the parent's answer dropped", Edit("return super()", "super()")).says(
            "You ask the parent, and then drop its answer. Put `return` before `super()`."
        ),
        mistake(
            "self passed twice",
            Edit("super().choose_target(ghost", "super().choose_target(self, ghost"),
        ).says("`super()` passes `self` for you, so leave it out of the brackets."),
        mistake("three left out", Edit("<= 3", "< 3")).says(
            "With exactly 3 dots left it should aim at its corner too."
        ),
    ],
)
