"""Lesson 07: a rule that the world has never heard of."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from chase import CLASSIC, Cell, Direction, Maze, World
from chase.actors import Player
from chase.arcade import fruit_cell
from chase.course import Case, Cases, Edit, Wrong, brief, exercise, mistake
from chase.course.answers import as_cell, as_maker, fresh
from chase.course.drawing import MARK, SECOND, THIRD
from chase.extras import Event, ExtraRule, Item
from chase.fields import distance_field
from chase.search import bfs
from chase.view.shapes import BACKGROUND, INK
from .._kit import Any, Axes, Random

SLACK = 2  # ticks, so that it does not matter at which end of a tick a clock is read


class FruitRule(ExtraRule):
    ticks_left = 0  # how much longer the fruit will lie there

    def on_event(self, world: World, event: Event) -> None:
        """Put the fruit out, or let the player eat it."""
        # answer
        eaten = len(world.maze.dots) - len(world.dots)
        if event.kind == "dot" and eaten == 70:
            self.ticks_left = 10 * 60
        if event.kind == "arrive" and event.cell == fruit_cell(world.maze) and self.ticks_left > 0:
            self.ticks_left = 0
            world.announce(Event("fruit", event.cell, points=100))

    def on_tick(self, world: World) -> None:
        """Let it get older."""
        # answer: and here
        if self.ticks_left > 0:
            self.ticks_left -= 1

    def items(self, world: World) -> list[Item]:
        # starts as: return []  # and here
        return [Item(fruit_cell(world.maze))] if self.ticks_left > 0 else []


class Errand:
    """A walk through a maze with no ghosts, planned leg by leg. None stands for a tick's wait."""

    def __init__(self, maze: Maze, eaten: Iterable[Cell] = ()) -> None:
        assert maze.player_start
        self.maze, self.cell, self.eaten = maze, maze.player_start, frozenset(eaten)
        self.dots = set(maze.dots - self.eaten)
        self.plan: list[Direction | None] = []

    def go(self, goal: Cell) -> "Errand":
        for cell in bfs(self.maze, self.cell, goal) or []:
            self.plan += [way for way, to in self.maze.exits(self.cell).items() if to == cell]
            self.cell = cell
            self.dots.discard(cell)
        return self

    def eat(self, total: int) -> "Errand":
        while len(self.maze.dots - self.dots) < total:
            beside = self.dots.intersection(self.maze.neighbors(self.cell))
            far = dict.fromkeys(beside, 1.0) or distance_field(self.maze, [self.cell])
            self.go(min(self.dots & far.keys(), key=lambda dot: (far[dot], dot)))
        return self

    def fetch(self) -> "Errand":
        """Cross the fruit's cell, so as not to be standing there later."""
        cell = fruit_cell(self.maze)
        return self.go(cell).go(self.maze.neighbors(cell)[0])

    def wait(self, seconds: float) -> "Errand":
        self.plan += [None] * round(60 * seconds)
        return self


@cache
def errands() -> dict[str, Errand]:
    """Planned once, for planning takes longer than walking."""
    maze = Maze.load("classic").but(ghost_starts={})
    dots = sorted(maze.dots)
    return {
        "The player eats 70 dots, and stands still": Errand(maze).eat(70).wait(12),
        "The player eats 75 dots, and stands still": Errand(maze).eat(75).wait(10),
        "The player crosses the fruit twice": Errand(maze).eat(70).wait(1).fetch().fetch(),
        "The player comes early, and then late": Errand(maze).fetch().eat(70).wait(10).fetch(),
        "The player eats a pellet too": Errand(maze).go(min(maze.pellets)).eat(72).wait(1),
        "The last life ate 40 dots": Errand(maze, dots[:40]).eat(72).wait(4),
        "The last life ate 70 dots": Errand(maze, dots[:70]).wait(4).eat(80),
        "The last life ate 69 dots, and this one eats 76 more": Errand(maze, dots[:69]).eat(145),
    }


def cases(rng: Random) -> Cases:
    other = Maze.load("crossroads").but(ghost_starts={})
    errand = Errand(other, rng.sample(sorted(other.dots), 66)).eat(70).wait(rng.uniform(6, 8))
    walks = errands() | {"Another maze, after a lost life": errand.fetch()}
    copies = {walk.maze: walk.maze.but() for walk in walks.values()}
    for rank, (title, walk) in enumerate(walks.items()):
        plan = walk.plan + [None] * 30
        yield Case(title, size=rank, maze=copies[walk.maze], eaten=walk.eaten, plan=plan)


class Spell(NamedTuple):
    """Ticks during which the same things were drawn."""

    cells: tuple[Cell, ...]
    start: int
    end: int


class Story(NamedTuple):
    dots: list[int]  # how many of the level's dots are gone, after each tick
    spells: list[Spell]
    bonuses: list[tuple[int, int]]  # a tick, and points that came from neither dot nor pellet


def run(answer: Any, case: Case) -> Story:
    plan = list(reversed(case.plan))

    class OnErrand(Player):
        def choose_direction(self) -> Direction | None:
            return plan.pop() if plan else None

    rules = CLASSIC.but(extras=[fresh(answer, "on_tick")], make_player=OnErrand, player_speed=30)
    world, story = World(case.maze, rules, eaten=case.eaten), Story([], [], [])
    while plan:
        score, tick = world.score, world.ticks
        world.tick()
        story.dots.append(len(case.maze.dots) - len(world.dots))
        earned = sum(event.points for event in world.events if event.kind in ("dot", "pellet"))
        if bonus := world.score - score - earned:
            story.bonuses.append((tick, bonus))
        if cells := drawn_cells(world):
            goes_on = story.spells and story.spells[-1][::2] == (cells, tick)
            start = story.spells.pop().start if goes_on else tick
            story.spells.append(Spell(cells, start, tick + 1))
    return story


def drawn_cells(world: World) -> tuple[Cell, ...]:
    items: Any = world.extras[0].items(world)
    listed: list[Any] = list(items) if isinstance(items, Iterable) else [None]
    if not all(isinstance(item, Item) for item in listed):
        raise Wrong(f"`items` gave {brief(items)}. It must give a list: `[Item(cell)]`, or `[]`.")
    return tuple(as_cell(item.cell) for item in listed)


def judge(case: Case, got: Story, right: Story) -> str | None:
    if right.spells and not got.spells:
        return "No fruit appears."
    for n, yours in enumerate(got.spells):
        appears = f"Fruit appears with {got.dots[yours.start]} dots eaten"
        if n >= len(right.spells):
            return f"{appears}, although this level has had its fruit."
        truth = right.spells[n]
        if abs(yours.start - truth.start) >= SLACK:
            return f"{appears}, at tick {yours.start + 1}. Dot 70 goes at tick {truth.start + 1}."
        if yours.cells != truth.cells:
            return f"You draw fruit on {brief(list(yours.cells))}; it lies on `{truth.cells[0]}`."
        if abs(yours.end - truth.end) > SLACK:
            lasts, should = yours.end - yours.start, truth.end - truth.start
            return f"Your fruit lies there for {lasts} ticks; it should be about {should}."
    scored, due = ([points for _, points in story.bonuses] for story in (got, right))
    if scored != due:
        return f"The points scored for fruit are {brief(scored)}; they should be {brief(due)}."
    if due and abs(got.bonuses[0][0] - right.bonuses[0][0]) > SLACK:
        return "The points should come when the player arrives on the fruit's cell."
    return None


def draw(ax: Axes, case: Case, story: Story) -> None:
    ax.plot(story.dots, color=SECOND)
    ax.axhline(70, color=INK, linestyle=":", linewidth=1)
    for _, start, end in story.spells:
        ax.axvspan(start, end, color=MARK, alpha=0.4)
    for _, start, end in story.spells[:1]:
        ax.text((start + end) / 2, 4, "fruit", color=INK, ha="center")
    for n, (tick, points) in enumerate(story.bonuses[:4]):
        ax.plot(tick, 55 - 11 * n, "*", color=THIRD, markersize=11)
        ax.text(tick, 55 - 11 * n, f"{points:+}  ", color=INK, ha="right", va="center")
    ax.set(facecolor=BACKGROUND, xlabel="tick", ylabel="dots eaten", ylim=(0, max(story.dots) + 12))


def only_after_a_lost_life(case: Case, got: Story, right: Story) -> bool:
    """Any fruit comes when this life, and not the level, has eaten 70 dots."""
    return bool(case.eaten) and all(got.dots[s.start] == len(case.eaten) + 70 for s in got.spells)


def never_rots(case: Case, got: Story, right: Story) -> bool:
    lasts_to_the_end = [spell.end for spell in got.spells] == [len(got.dots)]
    return lasts_to_the_end and bool(right.spells) and right.spells[0].end < len(got.dots)


def renewed_at_70(case: Case, got: Story, right: Story) -> bool:
    """Each fruit that should not be there is at most ten seconds from a count of 70."""
    last = max(tick for tick, dots in enumerate([70, *got.dots]) if dots == 70)
    shown, due = (sum(s.end - s.start for s in story.spells) for story in (got, right))
    on_time = all(70 <= got.dots[s.start] <= 71 and s.end <= last + 600 + SLACK for s in got.spells)
    return shown > due + SLACK and on_time


OWN_COUNT = 'self.n = getattr(self, "n", 0) + (event.kind == "dot")'
COUNT = "len(world.maze.dots) - len(world.dots)"

EXERCISE = exercise(
    "Fruit after 70 dots",
    FruitRule,
    hand_on=as_maker,
    equivalents=["chase.arcade:Fruit"],
    hints=[
        "One number is enough: the fruit is there while `self.ticks_left > 0`. Write `items` "
        "first, then make `on_tick` count down, and only then `on_event`.",
        f'On a `"dot"` event, `{COUNT}` is how many dots of this level are gone, in any life. '
        "If that is exactly 70, set the clock to 600.",
        'On an `"arrive"` event at `fruit_cell(world.maze)`, if the fruit is there, set the clock '
        'to 0 and call `world.announce(Event("fruit", event.cell, points=100))`.',
    ],
    mistakes={
        mistake("a count of its own", Edit(COUNT, OWN_COUNT), only_after_a_lost_life): """
            Each life has a new world, and a fresh copy of your rule, so a count that the rule keeps
            starts again from 0. Ask the world: `len(world.maze.dots) - len(world.dots)`.""",
        "every dot from 70 on | == 70 -> >= 70": """
            Every dot after the 70th puts the fruit out again. Only the 70th should.""",
        mistake('any event at 70 | event.kind == "dot" and  ->', sign=renewed_at_70): """
            The count stays at 70 until the next dot, and all that time you put the fruit out again.
            Do it once: in `on_event`, when `event.kind` is `"dot"`.""",
        mistake("never goes | self.ticks_left -= 1 -> pass", sign=never_rots): """
            The fruit outstays its ten seconds. Does `on_tick` count down, and does nothing wind the
            clock up again?""",
        "seconds for ticks | 10 * 60 -> 10": """
            Your fruit lasts ten ticks. There are 60 to a second.""",
        "eaten but still there |             self.ticks_left = 0\n ->": """
            The fruit scores, but stays to be eaten again. Take it away as you score it.""",
        "points for no fruit |  and self.ticks_left > 0: -> :": """
            The cell scores even when it is bare. Test that the fruit is there.""",
        "dots left for dots eaten | len(world.maze.dots) - len(world.dots) -> len(world.dots)": """
            `world.dots` holds the dots that are left, not those that were eaten.""",
    },
)
