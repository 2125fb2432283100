"""Lesson 08: a field on which downhill leads out of pockets."""

from collections import deque

from chase import Cell, Maze, fields
from chase.course import Case, Cases, Wrong, mistake
from chase.fields import Field
from .._kit import Any, Random, small_maze
from ._fields import as_field, field_maker


def flee_field(maze: Maze, field: dict[Cell, float]) -> dict[Cell, float]:
    """A new field: `field` times -1.2, and then relaxed."""
    flee = {}
    # answer
    for cell, cost in field.items():
        flee[cell] = cost * -1.2
    frontier = deque(flee)
    while frontier:
        cell = frontier.popleft()
        for neighbor in maze.neighbors(cell):
            value = flee[cell] + maze.cost(cell, neighbor)
            if value < flee[neighbor]:
                flee[neighbor] = value
                frontier.append(neighbor)
    # end
    return flee


def cases(rng: Random) -> Cases:
    def case(title: str, maze: Maze) -> Case:
        assert maze.player_start
        field = fields.distance_field(maze, [maze.player_start])
        return Case(f"{title}, with the player on {maze.player_start}", maze=maze, field=field)

    for title, text in [
        ("A short corridor", "#########\n#.P.....#\n#########"),
        ("A patch of mud", "##########\n#..P.~~..#\n##########"),
        ("A tunnel", "#########\n...P#....\n#########"),
        ("A room that cannot be reached", "########\n#P..#..#\n#...#..#\n########"),
        (
            "A long way to run",
            "#########\n#.P.....#\n#######.#\n#.......#\n#.#######\n#....####\n#########",
        ),
    ]:
        yield case(title, Maze.parse(text))
    for n in range(8):
        yield case("A maze", small_maze(rng, 11, 7, tunnels=n % 3, mud=n))


def run(answer: Any, case: Case) -> Field:
    before = dict(case.field)
    flee = answer(case.maze, case.field)
    if case.field != before:
        raise Wrong("You changed the field that you were given.")
    return as_field(flee)


def half_relaxed(case: Case, got: Field, right: Field) -> bool:
    """Somewhere between the scaled field and the right one, and not at either end."""
    scaled = as_field({cell: cost * -1.2 for cell, cost in case.field.items()})
    return got != scaled and all(right[cell] <= got[cell] <= scaled[cell] for cell in right)


EXERCISE = field_maker(
    "The flee field",
    flee_field,
    equivalents=["chase.fields:flee_field"],
    hints=[
        "First fill a new dict with each cell's number times -1.2. The rest is the loop from your "
        "`distance_field`.",
        "There, only the sources had numbers to begin with. Here every cell has one, so every "
        "cell starts in the frontier: `deque(flee)`.",
        "Take a cell from the frontier. If `flee[cell] + maze.cost(cell, neighbor)` is less than "
        "`flee[neighbor]`, store it there, and put the neighbour in the frontier again.",
    ],
    mistakes={
        "not relaxed | deque(flee) -> deque()": """
            The field is scaled, but no number is lowered, so every pocket is still a trap. Relax
            it, with every cell in the frontier. If you have copied that loop, does it say `flee`
            wherever it said `field`?""",
        "times -1 | * -1.2 -> * -1": """
            That is the field upside down, and relaxing cannot change it: no cell is more than a
            step above its neighbour. The extra 0.2 is what makes far places pull.""",
        "sign lost | * -1.2 -> * 1.2": """
            Your field is lowest at the player, so downhill leads to them. Use minus 1.2.""",
        mistake("stopped too soon | frontier.append(neighbor) -> pass", sign=half_relaxed): """
            Some cells were lowered, but the news did not get all the way. Whenever you lower a
            cell, its neighbours need another look. And every cell must start in the frontier.""",
        "mud ignored | maze.cost(cell, neighbor) -> 1": """
            Your field is relaxed as if every step cost 1. Use `maze.cost(cell, neighbor)`.""",
        "the shared field changed | return flee -> field.update(flee); return flee": """
            The hunters are still reading that field, and would now run away too. Put your numbers
            in a new dict.""",
    },
)
