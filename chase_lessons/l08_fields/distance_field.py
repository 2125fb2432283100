"""Lesson 08: one search outward gives every cell its cost."""

from collections import deque

from chase import Cell, Maze, fields
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.fields import Field
from .._handing_on import giving
from .._kit import Any, Axes, Random, crashes_with, small_maze
from ._fields import as_field, draw_against, judge_field


def distance_field(maze: Maze, sources: list[Cell]) -> dict[Cell, float]:
    """Each cell that can be reached, with its cost to the nearest source."""
    field: dict[Cell, float] = {}
    for source in sources:
        field[source] = 0
    frontier = deque(sources)
    while frontier:
        cell = frontier.popleft()
        for neighbor in maze.neighbors(cell):
            cost = field[cell] + maze.cost(cell, neighbor)
            if neighbor not in field or cost < field[neighbor]:
                field[neighbor] = cost
                frontier.append(neighbor)
    return field


def cases(rng: Random) -> Cases:
    for title, text in [  # each S is a source
        ("A corridor", "#######\n#.S...#\n#######"),
        ("Two sources", "#########\n#S.....S#\n#########"),
        ("A tunnel", "########\n.S......\n########"),
        ("A patch of mud", "#########\n#S.~~~..#\n#########"),
        ("A loop", "######\n#S...#\n#.##.#\n#....#\n######"),
        ("A tunnel from top to bottom", "##.##\n#.S.#\n#.###\n#.###\n#...#\n##.##"),
        ("A room that cannot be reached", "########\n#S..#..#\n#...#..#\n########"),
        ("A door, which counts as a wall", "#######\n#S....#\n###-#.#\n#HHH#.#\n#######"),
        ("The way with fewer steps is muddy", "#######\n#S~~~.#\n#.###.#\n#.....#\n#######"),
        ("Mud, and a long tail behind it", "#########\n#S~~~...#\n#.###.#.#\n#.....#.#\n#########"),
        ("Two sources, with mud by the left one", "##########\n#S~...S..#\n##########"),
        ("Two sources, with mud by the right one", "##########\n#..S...~S#\n##########"),
    ]:
        rows = enumerate(text.split())
        sources = [Cell(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "S"]
        yield Case(title, maze=Maze.parse(text.replace("S", ".")), sources=sources)
    yield Case(
        "A source in mud", maze=Maze.parse("########\n#..~~..#\n########"), sources=[Cell(3, 1)]
    )
    for n in range(12):
        maze = small_maze(rng, 9, 7, tunnels=n % 3, mud=n)
        sources = rng.sample(sorted(maze.floor), 1 + n // 3)
        yield Case(f"From {', '.join(map(str, sources))}", maze=maze, sources=sources)
    yield Case("The marsh", maze=Maze.load("marsh"), sources=[Cell(1, 1)])


def run(answer: Any, case: Case) -> Field:
    return as_field(answer(case.maze, case.sources))


def draw(ax: Axes, case: Case, field: Field) -> None:
    draw_against(ax, case.maze, field, fields.distance_field(case.maze, case.sources))


def values_the_unreachable(case: Case, got: Field, right: Field) -> bool:
    return got.items() > right.items() and got.keys() <= case.maze.floor


def misses_the_tunnel(case: Case, got: Field, right: Field) -> bool:
    flat = case.maze.but(wraps=False)  # whoever steps by x and y tends to miss the door as well
    return any(got == fields.distance_field(flat, case.sources, doors) for doors in (False, True))


def opens_the_door(case: Case, got: Field, right: Field) -> bool:
    return got == fields.distance_field(case.maze, case.sources, doors=True)


def misses_the_mud(case: Case, got: Field, right: Field) -> bool:
    return got == fields.distance_field(case.maze.but(mud=()), case.sources)


def uses_one_source(case: Case, got: Field, right: Field) -> bool:
    return any(got == fields.distance_field(case.maze, [one]) for one in case.sources)


def misses_a_cheaper_way(case: Case, got: Field, right: Field) -> bool:
    """Each number is that of a real way, one step on from a neighbour, but not of the cheapest."""
    steps, others = case.maze.steps, got.keys() - set(case.sources)
    real = all(any(got[cell] == got[to] + step for to, step in steps(cell)) for cell in others)
    muddy = bool(case.maze.mud) and got.keys() == right.keys()
    return real and muddy and all(got[cell] == 0 for cell in case.sources)


STEP = "maze.cost(cell, neighbor)"
AROUND = "in maze.neighbors(cell)"

EXERCISE = Exercise(
    title="The distance field",
    starter='''
        def distance_field(maze, sources):
            """Each cell that can be reached, with its cost to the nearest source."""
            field = {}
            ...  # your code here
            return field
    ''',
    judge=judge_field,
    hand_on=giving(as_field),
    hints=[
        "Copy the body of `count_steps`. Every source starts at 0, and in the frontier.",
        f"The way to a neighbour through `cell` costs `field[cell] + {STEP}`.",
        "Store that cost if the neighbour has none yet, or if it is less than the one it has. "
        "Either way, put the neighbour in the frontier, so that the news is passed on.",
    ],
    mistakes=[
        mistake(
            "only the first source",
            Edit("in sources:", "in sources[:1]:", "deque(sources)", "deque(field)"),
        ).says(
            "You spread from only one of the sources. All of them start at 0, and all of them "
            "start in the frontier.",
            sign=uses_one_source,
        ),
        mistake("through the door", Edit(AROUND, "in maze.neighbors(cell, doors=True)")).says(
            "Your field leaks into the ghost house. `maze.neighbors(cell)` keeps the door shut.",
            sign=opens_the_door,
        ),
        mistake(
            "tunnel ignored",
            Edit(AROUND, f"in [n for n {AROUND} if abs(n.x - cell.x) + abs(n.y - cell.y) == 1]"),
        ).says(
            "Your field goes the long way round instead of through the tunnel. "
            "`maze.neighbors(cell)` knows about tunnels; adding 1 to x or y does not.",
            sign=misses_the_tunnel,
        ),
        mistake("mud ignored", Edit(STEP, "1")).says(
            f"You count steps, but a step in mud costs more than 1. Add `{STEP}`.",
            sign=misses_the_mud,
        ),
        mistake(
            "walls given a value",
            Edit("return field", 'return dict.fromkeys(maze.walls, float("inf")) | field'),
        ).says(
            "Walls have entries in your field. Leave them out altogether, even as infinity or "
            "`None`: a cell gets in only when the search reaches it from a neighbour.",
            sign=lambda case, got, right: any(cell in case.maze.walls for cell in got),
        ),
        mistake(
            "unreachable cells given a value",
            Edit("return field", 'return dict.fromkeys(maze.floor, float("inf")) | field'),
        ).says(
            "Your numbers are right, but cells that cannot be reached have entries too. A ghost "
            "tells that there is no way by finding a cell missing.",
            sign=values_the_unreachable,
        ),
        mistake("a cheaper way never updated", Edit(" or cost < field[neighbor]", "")).says(
            "A cell keeps the cost of the first way that reaches it, and with mud the first is "
            "not always the cheapest. Overwrite the number whenever you find a lower one.",
            sign=misses_a_cheaper_way,
        ),
        mistake(
            "the news not passed on",
            Edit(
                *("                field[neighbor] = cost\n", ""),
                "                frontier.append(neighbor)",
                "                frontier.extend({neighbor} - field.keys())\n"
                "                field[neighbor] = cost",
            ),
        ).says(
            "You lower a cell when you find a cheaper way, but the cells behind it keep their old "
            "numbers. A cell that is lowered has to go into the frontier again."
        ),
        mistake(
            "only the cell entered counts", Edit(STEP, "(3 if neighbor in maze.mud else 1)")
        ).says(
            f"A step costs the mean of its two cells, so 2 into mud and 2 out of it. `{STEP}` "
            "works that out."
        ),
        mistake("sources start at 1", Edit("[source] = 0", "[source] = 1")).says(
            "Every number is 1 too high. It costs nothing to get from a source to itself."
        ),
        mistake(
            "the list taken for one source",
            Edit("field[source]", "field[sources]"),
        ).says(
            "`sources` is a list of cells already. Give each of them a 0, in a loop, and start "
            "the frontier as `deque(sources)`, with no more brackets.",
            sign=crashes_with("unhashable type: 'list'"),
        ),
    ],
)
