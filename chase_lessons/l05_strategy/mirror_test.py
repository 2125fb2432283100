"""Lesson 05: a test for a strategy, judged by the wrong strategies that it catches."""

from collections.abc import Callable

from chase import Cell, Direction, Maze, World
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.answers import judge_test, run_test
from chase.course.drawing import SECOND, draw_cells
from chase.ghost import Ghost
from chase.targeting import Targeting
from .._kit import Axes, Random, crashes_with, picture
from ._targets import room

Formula = Callable[[int, int, int, int], tuple[int, int]]  # from x, y, width and height


def test_mirror(strategy: Targeting) -> None:
    """Pass if the strategy is a right mirror, and fail if it is not."""
    world = World(Maze.load("pocket"))  # 15 wide and 11 high
    ghost = world.ghost("blinky")
    world.player.place((1, 2))
    assert strategy.choose_target(ghost, world) == (13, 8)
    world.player.place((11, 9))
    assert strategy.choose_target(ghost, world) == (3, 1)

    world = World(Maze.load("grand"))  # 28 wide, so its centre lies between two cells
    world.player.place((1, 1))
    assert strategy.choose_target(world.ghost("blinky"), world) == (26, 29)


def reflect(x: int, y: int, width: int, height: int) -> tuple[int, int]:
    return width - 1 - x, height - 1 - y


class Suspect:
    """A mirror, right or wrong. All are of this one class, so only what they do tells."""

    def __init__(self, formula: Formula, remembers: bool = False) -> None:
        self._formula, self._remembers = formula, remembers
        self._first: dict[Maze, Cell] = {}

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        maze, (x, y) = world.maze, world.player.cell
        target = Cell(*self._formula(x, y, maze.width, maze.height))
        return self._first.setdefault(maze, target) if self._remembers else target


def suspect(does: str, formula: Formula, shows_on: Cell, remembers: bool = False) -> Case:
    subject = Suspect(formula, remembers)
    return Case(f"A mirror that {does}", subject=subject, correct=False, shows_on=shows_on)


def cases(rng: Random) -> Cases:
    yield Case("A right mirror", subject=Suspect(reflect), correct=True, shows_on=Cell(2, 2))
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
    yield suspect(
        "works only when the maze's width and height are both odd",
        lambda x, y, w, h: (w // 2 * 2 - x, h // 2 * 2 - y),
        near,
    )


def one_sided(pick: Callable[[int, int], int]) -> Formula:
    return lambda x, y, w, h: reflect(pick(x, w - 1 - x), y, w, h)


def draw(ax: Axes, case: Case, result: str) -> None:
    world = World(room(12, 8))
    ghost = world.ghosts.pop(0)
    case.subject.choose_target(ghost, world)
    world.player.place(case.shows_on, Direction.RIGHT)
    target = case.subject.choose_target(ghost, world)
    world.ghosts.clear()
    world.dots.clear()
    picture(world, ax=ax)
    draw_cells(ax, [reflect(case.shows_on.x, case.shows_on.y, 12, 8)], SECOND, "✓")
    draw_cells(ax, [target], label="✗")
    caption = "✗ the target that your test lets through\n✓ the right one"
    ax.text(0.5, -0.04, caption, transform=ax.transAxes, color="white", ha="center", va="top")


def checks_nothing(strategy: Targeting) -> None:
    world = World(Maze.load("pocket"))
    strategy.choose_target(world.ghost("blinky"), world)


EXERCISE = Exercise(
    title="Test a strategy first",
    starter='''
        def test_mirror(strategy):
            """Pass if the strategy is a right mirror, and fail if it is not."""
            world = World(Maze.load("pocket"))  # 15 wide and 11 high
            ghost = world.ghost("blinky")
            world.player.place((1, 1))
            assert strategy.choose_target(ghost, world) == (13, 9)
            ...  # more situations here
    ''',
    run=run_test,
    judge=judge_test,
    reveal=False,
    hints=[
        "The check names a wrong mirror that got through. Ask yourself where that one and a right "
        "one would disagree, put the player there, and work out the right target on paper.",
        "Move the player and ask again: once in each half of the maze, and on a cell whose x and "
        "y differ.",
        'One wrong mirror shows only in a maze with an even side. `Maze.load("grand")` is 28 by '
        "31, and `(1, 1)` is floor in it.",
    ],
    mistakes=[
        mistake("only one maze", Edit('"grand"', '"pocket"', "(26, 29)", "(13, 9)")).says(
            "Your test is sound on its one maze. Make a second world too, in a maze with an even "
            'side: `Maze.load("grand")` is 28 by 31.'
        ),
        mistake("no assert", checks_nothing).says(
            "Your test lets every wrong mirror through. A test can fail only if it has an "
            "`assert` that compares the target with what it should be."
        ),
        mistake("a maze for a world", Edit('World(Maze.load("grand"))', 'Maze.load("grand")')).says(
            'A maze is only the map. Make a world from it: `World(Maze.load("grand"))`.',
            sign=crashes_with("'Maze' object has no attribute"),
        ),
        mistake("objects to a right mirror", Edit("(13, 8)", "(14, 9)")).says(
            "A test must pass right code. Work that line out again: the last column is "
            "`width - 1`, and the player can be placed only on floor.",
            sign=lambda case, got, right: case.correct,
        ),
    ],
)
