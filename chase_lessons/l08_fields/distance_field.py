"""Lesson 08: one search outward gives every cell its cost."""

from collections import deque

from chase import Cell, Maze, fields
from chase.course import Case, Cases, Edit, mistake
from chase.fields import Field
from .._kit import Random, small_maze
from ._fields import field_maker


def distance_field(maze: Maze, sources: list[Cell]) -> dict[Cell, float]:
    """Each cell that can be reached, with its cost to the nearest source."""
    field: dict[Cell, float] = {}
    # answer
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
    # end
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
    muddy = Maze.parse("########\n#..~~..#\n########")
    yield Case("A source in mud", maze=muddy, sources=[Cell(3, 1)])
    for n in range(12):
        maze = small_maze(rng, 9, 7, tunnels=n % 3, mud=n)
        sources = rng.sample(sorted(maze.floor), 1 + n // 3)
        yield Case(f"From {', '.join(map(str, sources))}", maze=maze, sources=sources)
    yield Case("The marsh", maze=Maze.load("marsh"), sources=[Cell(1, 1)])


def has_extras(case: Case, got: Field, right: Field) -> bool:
    return got.items() > right.items() and got.keys() <= case.maze.floor


def flat_way(case: Case, got: Field, right: Field) -> bool:
    flat = case.maze.but(wraps=False)  # whoever steps by x and y tends to miss the door as well
    return any(got == fields.distance_field(flat, case.sources, doors) for doors in (False, True))


def one_source(case: Case, got: Field, right: Field) -> bool:
    return any(got == fields.distance_field(case.maze, [one]) for one in case.sources)


def dear_way(case: Case, got: Field, right: Field) -> bool:
    """Each number is that of a real way, one step on from a neighbour, but not of the cheapest."""
    steps, others = case.maze.steps, got.keys() - set(case.sources)
    real = all(any(got[cell] == got[to] + step for to, step in steps(cell)) for cell in others)
    muddy = bool(case.maze.mud) and got.keys() == right.keys()
    return real and muddy and all(got[cell] == 0 for cell in case.sources)


def has_walls(case: Case, got: Field, right: Field) -> bool:
    return not case.maze.walls.isdisjoint(got)


WALLS = Edit("return", "return dict.fromkeys(maze.walls, float('inf')) |")
SHUT_OFF = Edit("return", "return dict.fromkeys(maze.floor, float('inf')) |")


ONLY_NEW = ("frontier.append", "if new: frontier.append")
FIRST = Edit("in sources:", "in sources[:1]:", "deque(sources)", "deque(field)")
FLAT = Edit("frontier = ", "maze = maze.but(wraps=False)\n    frontier = ")
SILENT = Edit("if neighbor not in field", "if (new := neighbor not in field)", *ONLY_NEW)


EXERCISE = field_maker(
    "The distance field",
    distance_field,
    equivalents=["chase.fields:distance_field"],
    hints=[
        "Copy the body of `count_steps`. Every source starts at 0, and in the frontier.",
        "The way to a neighbour through `cell` costs `field[cell] + maze.cost(cell, neighbor)`.",
        "Store that cost if the neighbour has none yet, or if it is less than the one it has. "
        "Either way, put the neighbour in the frontier, so that the news is passed on.",
    ],
    mistakes={
        mistake("only the first source", FIRST, one_source): """
            Your field spreads from only one of the sources. All of them start at 0, and all of them
            start in the frontier.""",
        "through the door | neighbors(cell) -> neighbors(cell, doors=True)": """
            Your field leaks into the ghost house. `maze.neighbors(cell)` keeps the door shut.""",
        mistake("tunnel ignored", FLAT, flat_way): """
            Your field goes the long way round instead of through the tunnel. `maze.neighbors(cell)`
            knows about tunnels; adding 1 to x or y does not.""",
        "mud ignored | maze.cost(cell, neighbor) -> 1": """
            Your numbers count steps, but mud costs more. Add `maze.cost(cell, neighbor)`.""",
        mistake("walls given a value", WALLS, has_walls): """
            Walls have entries in your field. Leave them out altogether, even as infinity or `None`:
            a cell gets in only when the search reaches it from a neighbour.""",
        mistake("unreachable cells given a value", SHUT_OFF, has_extras): """
            Your numbers are right, but cells that cannot be reached have entries too. A ghost tells
            that there is no way by finding a cell missing.""",
        mistake("a cheaper way never updated | or cost < field[neighbor] ->", sign=dear_way): """
            A cell keeps the cost of the first way that reaches it, and with mud the first is not
            always the cheapest. Overwrite the number whenever you find a lower one.""",
        mistake("the news not passed on", SILENT): """
            A cell is lowered by a cheaper way, but the cells behind it keep their old numbers. A
            cell that is lowered has to go into the frontier again.""",
        "only the cell entered counts | cost(cell, -> cost(neighbor,": """
            A step costs the mean of its two cells, so 2 into mud and 2 out of it. `maze.cost(cell,
            neighbor)` works that out.""",
        "sources start at 1 | [source] = 0 -> [source] = 1": """
            Every number is 1 too high. It costs nothing to get from a source to itself.""",
        mistake("the list taken for one source | [source] -> [sources]", sign="type: 'list'"): """
            A list is used where a cell belongs. Is it `sources`? That is a list of cells already:
            give each a 0, in a loop, and start the frontier as `deque(sources)`.""",
    },
)
