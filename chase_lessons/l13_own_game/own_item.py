"""Lesson 13: an item of one's own."""

from chase import CLASSIC, Cell, Direction, Maze, World
from chase.course import Case, Cases
from chase.extras import Event, ExtraRule, Item
from .._kit import Any, Random
from ._stories import Story, story


class Coin(ExtraRule):
    """A coin lies on a cell. The player who arrives there takes it, for 100 points."""

    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self.taken = False

    # answer: your code here: items and on_event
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


def run(answer: Any, case: Case) -> Story:
    maze = Maze.parse("###########\n#P       .#\n###########")
    world = World(maze, CLASSIC.but(extras=[answer(Cell(case.x, 1))]))
    world.announce(Event("phase", Cell(8, 1)))
    items, scores = [], []
    for way in [Direction.RIGHT] * 44 + [Direction.LEFT] * 44:
        world.steer(way)
        world.tick()
        items.append(", ".join(f"{item.kind} on {item.cell}" for item in world.items) or "nothing")
        scores.append(str(world.score))
    return {"the item": items, "the score": scores}


EXERCISE = story(
    "A new item",
    Coin,
    hints=[
        '`items(self, world)` returns `[Item(self.cell, "coin")]` until the coin is taken, and '
        "`[]` after that.",
        '`on_event(self, world, event)` tests three things: `event.kind == "arrive"`, `event.cell '
        "== self.cell` and `not self.taken`.",
    ],
    mistakes={
        "paid twice |  and not self.taken ->": """
            The coin pays again when the player comes back. Pay only if it is `not self.taken`.""",
        "still shown | [] if self.taken else  ->": """
            The coin is still drawn after it is taken. Then `items` should return an empty list.""",
        'any event | event.kind == "arrive" and  ->': """
            Other events have a cell too. Take the coin only when `event.kind == "arrive"`.""",
        "any cell | event.cell == self.cell and  ->": """
            The coin goes as soon as the player arrives anywhere. Compare `event.cell` with
            `self.cell`.""",
    },
)
