"""Lesson 07: an extra rule with a clock, which is half of the fruit."""

from chase import CLASSIC, Cell, Maze, World
from chase.course import Case, Cases, brief, exercise
from chase.course.answers import as_maker, fresh
from chase.course.drawing import draw_modes
from chase.extras import Event, ExtraRule, Item
from .._kit import Any, Axes, Random
from .fruit import SLACK, drawn_cells

Film = list[tuple[Cell, ...]]  # the cells that are drawn on, after each tick


class PelletGem(ExtraRule):
    ticks_left = 0  # how much longer the gem will lie there

    def on_event(self, world: World, event: Event) -> None:
        """Wind the clock up, if a pellet was eaten."""
        # answer
        if event.kind == "pellet":
            self.ticks_left = 120

    def on_tick(self, world: World) -> None:
        """Let the clock run down."""
        # answer: and here
        if self.ticks_left > 0:
            self.ticks_left -= 1

    def items(self, world: World) -> list[Item]:
        # starts as: return []  # and here
        if self.ticks_left > 0:
            return [Item(Cell(1, 1), "gem")]
        return []


def cases(rng: Random) -> Cases:
    for title, row in [
        ("The player eats a pellet", "o___"),
        ("The player eats only dots", "....."),
        ("The player eats a pellet, and soon another", "o_____o___"),
        ("The player eats a pellet among dots", "." * rng.randint(6, 9) + "o.."),
    ]:
        wall = "#" * (len(row) + 4)
        yield Case(title, maze=Maze.parse(f"{wall}\n#{row}P.#\n{wall}"))


def run(answer: Any, case: Case) -> Film:
    world, film = World(case.maze, CLASSIC.but(extras=[fresh(answer, "on_tick")])), []
    for _ in range(240):
        world.tick()
        film.append(drawn_cells(world))
    return film


def judge(case: Case, got: Film, right: Film) -> str | None:
    for tick, cells in enumerate(got):
        if cells not in right[max(0, tick - SLACK) : tick + SLACK + 1]:
            shown = [f"a gem on {brief(list(c))}" if c else "no gem" for c in (cells, right[tick])]
            return f"After tick {tick + 1} you show {shown[0]}; there should be {shown[1]}."
    return None


def draw(ax: Axes, case: Case, film: Film) -> None:
    draw_modes(ax, {"shown": ["gem" if cells else "nothing" for cells in film]})


EXERCISE = exercise(
    "A gem with a clock",
    PelletGem,
    hand_on=as_maker,
    hints=[
        "The three methods share one number, `self.ticks_left`. `on_event` sets it, `on_tick` "
        "lowers it, and `items` only looks at it.",
        'In `on_event`: `if event.kind == "pellet": self.ticks_left = 120`. In `on_tick`, take 1 '
        "off it, if it is above 0.",
        'In `items`: `if self.ticks_left > 0: return [Item((1, 1), "gem")]`, and after that '
        "`return []`.",
    ],
    mistakes={
        "never goes | self.ticks_left -= 1 -> pass": """
            The gem never goes. Does `on_tick` take 1 off `self.ticks_left`?""",
        "never comes | self.ticks_left = 120 -> ticks_left = 120": """
            No gem ever appears. Does `on_event` test `event.kind == "pellet"`, with the `.kind`,
            and set `self.ticks_left`, with the `self.`? And does `items` give the gem while that is
            above 0?""",
        "seconds for ticks | = 120 -> = 2": "Your gem lasts two ticks. There are 60 to a second.",
        'any event | event.kind == "pellet" -> True': """
            Every step of the player winds the clock up. Test `event.kind` first.""",
        "time added up | = 120 -> += 120": """
            A second pellet adds to the time that was left. It should set the clock to 120
            again.""",
    },
)
