"""Lesson 05: a test for a strategy, judged by the wrong strategies that it catches."""

from collections.abc import Callable

from chase import Cell, Maze, World
from chase.course import Case, Cases, mistake, test
from chase.course.answers import on_right_code
from chase.targeting import Targeting
from .._kit import RIGHT, Random
from ._suspects import Suspect, draw_suspect

Formula = Callable[[int, int, int, int], tuple[int, int]]  # from x, y, width and height


def test_mirror(strategy: Targeting) -> None:
    """Pass if the strategy is a right mirror, and fail if it is not."""
    world = World(Maze.load("pocket"))  # 15 wide and 11 high
    ghost = world.ghost("blinky")
    # starts as: world.player.place((1, 1))
    # starts as: assert strategy.choose_target(ghost, world) == (13, 9)
    # answer: more situations here
    world.player.place((1, 2))
    assert strategy.choose_target(ghost, world) == (13, 8)
    world.player.place((11, 9))
    assert strategy.choose_target(ghost, world) == (3, 1)

    world = World(Maze.load("grand"))  # 28 wide, so its centre lies between two cells
    world.player.place((1, 1))
    assert strategy.choose_target(world.ghost("blinky"), world) == (26, 29)


def reflect(x: int, y: int, width: int, height: int) -> tuple[int, int]:
    return width - 1 - x, height - 1 - y


def mirror(formula: Formula, remembers: bool = False) -> Suspect:
    first: dict[Maze, tuple[int, int]] = {}

    def aim(world: World) -> tuple[int, int]:
        target = formula(*world.player.cell, world.maze.width, world.maze.height)
        return first.setdefault(world.maze, target) if remembers else target

    return Suspect(aim)


def suspect(does: str, formula: Formula, shows_on: Cell, remembers: bool = False) -> Case:
    subject = mirror(formula, remembers)
    return Case(f"A mirror that {does}", subject=subject, correct=False, shows=(shows_on, RIGHT))


def cases(rng: Random) -> Cases:
    yield Case("A right mirror", subject=mirror(reflect), correct=True, shows=((2, 2), RIGHT))
    near, far = Cell(2, 2), Cell(9, 2)
    yield suspect("only chases the player", lambda x, y, w, h: (x, y), near)
    yield suspect("is one cell too far right", lambda x, y, w, h: (w - x, h - 1 - y), near)
    yield suspect("is one cell too far down", lambda x, y, w, h: (w - 1 - x, h - y), near)
    yield suspect("swaps only left and right", lambda x, y, w, h: (w - 1 - x, y), near)
    yield suspect("swaps only top and bottom", lambda x, y, w, h: (x, h - 1 - y), near)
    yield suspect("mixes up width and height", lambda x, y, w, h: (h - 1 - x, w - 1 - y), near)
    yield suspect("mixes up the player's x and y", lambda x, y, w, h: (w - 1 - y, h - 1 - x), far)
    for half, pick, cell in [("left", min, far), ("right", max, near)]:
        yield suspect(f"works only with the player in the {half} half", one_sided(pick), cell)
    yield suspect("keeps its first answer when the player moves", reflect, far, remembers=True)
    yield suspect("works only in a maze 15 by 11", lambda x, y, w, h: (14 - x, 10 - y), near)
    odd = "works only when the maze's width and height are both odd"
    yield suspect(odd, lambda x, y, w, h: (w // 2 * 2 - x, h // 2 * 2 - y), near)


def one_sided(pick: Callable[[int, int], int]) -> Formula:
    return lambda x, y, w, h: reflect(pick(x, w - 1 - x), y, w, h)


NO_WORLD = "'Maze' object has no attribute"

EXERCISE = test(
    "Test a strategy first",
    test_mirror,
    draw=lambda ax, case, result: draw_suspect(ax, case, mirror(reflect)),
    hints=[
        "The check names a wrong mirror that got through. Ask yourself where that one and a right "
        "one would disagree, put the player there, and work out the right target on paper.",
        "Move the player and ask again: once in each half of the maze, and on a cell whose x and "
        "y differ.",
        'One wrong mirror shows only in a maze with an even side. `Maze.load("grand")` is 28 by '
        "31, and `(1, 1)` is floor in it.",
    ],
    mistakes={
        'only one maze | "grand" -> "pocket" | (26, 29) -> (13, 9)': """
            Your test catches every mirror that is wrong in the pocket maze. The rest need a world
            in a maze with an even side: `Maze.load("grand")` is 28 by 31.""",
        "no assert | == (13, 8) -> | == (3, 1) -> | == (26, 29) ->": """
            Your test lets every wrong mirror through, so nothing in it depends on where the
            strategy aims. It has to reach an `assert` that is true of the right cell and of no
            other.""",
        mistake('a maze for a world | World(Maze.load("g -> (Maze.load("g', sign=NO_WORLD): """
            A maze is only the map. Make a world from it: `World(Maze.load("grand"))`.""",
        mistake("objects to a right mirror | (13, 8) -> (14, 9)", sign=on_right_code): """
            A test must pass right code. Work that line out again: the last column is `width - 1`,
            and the player can be placed only on floor.""",
    },
)
