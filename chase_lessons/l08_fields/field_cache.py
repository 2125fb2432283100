"""Lesson 08: a cache, which decides when a field is built again."""

from collections.abc import Callable

from chase import Cell, Maze
from chase.course import Case, Cases, Wrong, brief, exercise
from chase.course.drawing import draw_modes
from chase.fields import Field, distance_field
from .._kit import Any, Axes, Random

BUILT, KEPT, STALE = "built", "kept", "out of date"


class KeptField:
    """Keeps a field, and builds another only when the one that it has is no longer true."""

    def __init__(self, build: Callable[[Maze, Cell], Field]) -> None:
        self.build = build
        self.field: Field | None = None
        # answer: what else must it remember?
        self.made_for: tuple[Maze, Cell] | None = None

    def get(self, maze: Maze, source: Cell) -> Field | None:
        # starts as: self.field = self.build(maze, source)  # change this: it builds every time
        if self.made_for != (maze, source):
            self.field = self.build(maze, source)
            self.made_for = (maze, source)
        # end
        return self.field


def cases(rng: Random) -> Cases:
    """Each request is a maze, and the x of a source in its top row."""
    ring, cut = Maze.parse("#...#\n#.#.#\n#...#"), Maze.parse("#...#\n#.###\n#...#")
    yield Case("One request", asks=[(ring, 1)])
    yield Case("Three requests with the same maze and source", asks=[(ring, 1)] * 3)
    yield Case("The source moves, and then stays", asks=[(ring, x) for x in (1, 2, 2)])
    yield Case("The source moves, and comes back", asks=[(ring, x) for x in (1, 2, 1)])
    yield Case("The same source, in another maze", asks=[(ring, 1), (cut, 1), (cut, 1)])
    asks = [(rng.choice([ring, cut]), rng.choice([1, 2])) for _ in range(12)]
    yield Case("Twelve requests, in two mazes", asks=asks)


def run(answer: Any, case: Case) -> list[str]:
    builds, story = [], []

    def build(maze: Maze, source: Cell) -> Field:
        builds.append(source)
        return distance_field(maze, [source])

    cache = answer(build)
    for maze, x in case.asks:
        builds.clear()
        field = cache.get(maze, Cell(x, 0))
        if not isinstance(field, dict):
            raise Wrong(f"`get` gave {brief(field)}. It should return the field every time.")
        if len(builds) > 1:
            raise Wrong("You build twice for one request. Keep the field, and return that one.")
        true = field == distance_field(maze, [(x, 0)])
        story.append(STALE if not true else BUILT if builds else KEPT)
    return story


def judge(case: Case, got: list[str], right: list[str]) -> str | None:
    """A cache that keeps older fields too builds less often, and is right as well."""
    for number, (yours, needed) in enumerate(zip(got, right, strict=True), 1):
        if yours == STALE:
            return f"For request {number} you return a field that is out of date."
        if (yours, needed) == (BUILT, KEPT):
            return f"For request {number} you build a field, though your last one is still true."
    return None


def draw(ax: Axes, case: Case, story: list[str]) -> None:
    draw_modes(ax, {"source": [f"x = {x}" for _, x in case.asks], "field": story}, "requests")


EXERCISE = exercise(
    "When to build a field again",
    KeptField,
    hints=[
        "A field can change only if something that it was built from changes. What is `build` "
        "given?",
        "Remember the maze and the source on `self`, each time that you build. In `__init__`, "
        "start them as `None`.",
        "In `get`: `if maze != self.maze or source != self.source:` build, and remember both. "
        "After the `if`, return `self.field`.",
    ],
    mistakes={
        "never kept | self.made_for != (maze, source) -> True": """
            You build for every request. After a build, remember on `self` what it was for. Compare
            the next request with that, by `!=` and not by `is not`.""",
        "never rebuilt | self.made_for != (maze, source) -> self.field is None": """
            You keep the first field for ever, so hunters would run to where the player once was.
            Build again if the source or the maze differs; one of them is enough.""",
        "maze forgotten | != (maze, source) -> is None or self.made_for[1] != source": """
            You notice a new source, but not a new maze. A field depends on its walls too.""",
        "source forgotten | != (maze, source) -> is None or self.made_for[0] != maze": """
            You notice a new maze, but not a new source. When the player moves, so does the 0.""",
        "returned only when built | return self.field ->     return self.field": """
            A kept field is never returned. Is your `return` inside the `if`?""",
    },
)
