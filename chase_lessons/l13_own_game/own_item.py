"""Lesson 13: an item of one's own."""

from chase import CLASSIC, Cell, Direction, Maze, World
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.drawing import draw_modes
from chase.extras import Event, ExtraRule, Item
from .._kit import Any, Axes, Random


class Coin(ExtraRule):
    """A coin lies on a cell. The player who arrives there takes it, for 100 points."""

    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self.taken = False

    def items(self, world: World) -> list[Item]:
        return [] if self.taken else [Item(self.cell, "coin")]

    def on_event(self, world: World, event: Event) -> None:
        if event.kind == "arrive" and event.cell == self.cell and not self.taken:
            self.taken = True
            world.score += 100


def cases(rng: Random) -> Cases:
    for x in (4, rng.choice([3, 5])):
        yield Case(f"The player crosses a coin on {(x, 1)}, and comes back over it", x=x)
    yield Case("Something else happens on the coin's cell, and the player stays away", x=8)


def run(answer: Any, case: Case) -> list[str]:
    maze = Maze.parse("###########\n#P       .#\n###########")
    world, seen = World(maze, CLASSIC.but(extras=[answer(Cell(case.x, 1))])), []
    world.announce(Event("phase", Cell(8, 1)))
    for way in (Direction.RIGHT, Direction.LEFT):
        world.steer(way)
        for _ in range(44):
            world.tick()
            shown = [f"{item.kind} on {tuple(item.cell)}" for item in world.items]
            seen.append(f"{', '.join(shown) or 'nothing'}, score {world.score}")
    return seen


def judge(case: Case, got: list[str], right: list[str]) -> str | None:
    for tick, (yours, model) in enumerate(zip(got, right, strict=True), 1):
        if yours != model:
            return f"On tick {tick} there is `{yours}`, but there should be `{model}`."
    return None


def draw(ax: Axes, case: Case, seen: list[str]) -> None:
    draw_modes(
        ax,
        {
            "shown": [each.split()[0].strip(",") for each in seen],
            "score": [each.split()[-1] for each in seen],
        },
    )


EXERCISE = Exercise(
    title="A new item",
    starter='''
        class Coin(ExtraRule):
            """A coin lies on a cell. The player who arrives there takes it, for 100 points."""

            def __init__(self, cell):
                self.cell = cell
                self.taken = False

            ...  # your code here: items and on_event
    ''',
    hints=[
        '`items(self, world)` returns `[Item(self.cell, "coin")]` until the coin is taken, and '
        "`[]` after that.",
        '`on_event(self, world, event)` tests three things: `event.kind == "arrive"`, '
        "`event.cell == self.cell` and `not self.taken`.",
    ],
    mistakes=[
        mistake("paid twice", Edit(" and not self.taken", "")).says(
            "The coin pays again when the player comes back. Pay only if it is `not self.taken`."
        ),
        mistake("still shown", Edit("[] if self.taken else ", "")).says(
            "The coin is still drawn after it is taken. Then `items` should return an empty list."
        ),
        mistake("any event", Edit('event.kind == "arrive" and ', "")).says(
            'Other events have a cell too. Take the coin only when `event.kind == "arrive"`.'
        ),
        mistake("any cell", Edit("event.cell == self.cell and ", "")).says(
            "The coin goes as soon as the player arrives anywhere. Compare `event.cell` with "
            "`self.cell`."
        ),
    ],
)
