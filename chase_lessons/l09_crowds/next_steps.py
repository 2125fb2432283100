"""Lesson 09: one search from the player, whose predecessors are everyone's next steps."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from itertools import count

from chase import Cell, Maze, walkers
from chase.course import Case, Cases, Edit, Wrong, brief, function, mistake
from chase.course.answers import as_cell
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from chase.view.shapes import INK
from .._kit import Any, Axes, Random
from ._rooms import draw_room, room

Steps = dict[Cell, Cell]


def next_steps(
    maze: Maze, goal: Cell, neighbors: Callable[[Maze, Cell], Iterable[Cell]]
) -> dict[Cell, Cell]:
    """For each cell with a way to the goal, the next cell on that way."""
    came_from = {goal: goal}
    # answer
    frontier = deque([goal])
    while frontier:
        cell = frontier.popleft()
        for neighbor in neighbors(maze, cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                frontier.append(neighbor)
    # end
    return came_from


def cases(rng: Random) -> Cases:
    picked = [
        ("A corridor", "######\n#P   #\n######"),
        ("An open room", "######\n#P   #\n#    #\n#    #\n######"),
        ("Two ways round", "######\n# P  #\n# ## #\n#    #\n######"),
        ("A room with no door", "#######\n#P #  #\n#  #  #\n#######"),
        ("A player who is walled in", "#######\n#P#   #\n#######"),
    ]
    for title, text in picked:
        maze = Maze.parse(text)
        yield Case(title, maze=maze, goal=maze.player_start, ways=walkers.eight_neighbors)
    for number in range(8):
        maze = room(rng, 9, 7, 7)
        goal = rng.choice(sorted(maze.floor))
        ways = Maze.neighbors if number % 4 == 3 else walkers.eight_neighbors
        title = "Pillars" + ", and a `neighbors` with no diagonals" * (ways is Maze.neighbors)
        yield Case(title, maze=maze, goal=goal, ways=ways)


def run(answer: Any, case: Case) -> Steps:
    asked, enough = count(), 10 * len(case.maze.floor) ** 2

    def neighbors(maze: Maze, cell: Cell) -> list[Cell]:
        if next(asked) > enough:
            raise Wrong("Your search asks about the same cells again and again, and was stopped.")
        return list(case.ways(maze, cell))

    return as_steps(answer(case.maze, case.goal, neighbors), case.goal)


def hand_on(answer: Any) -> Any:
    @wraps(answer, updated=())
    def search(maze: Maze, goal: Cell, neighbors: Any) -> Steps:
        return as_steps(answer(maze, goal, lambda maze, cell: list(neighbors(maze, cell))), goal)

    return search


def as_steps(found: Any, goal: Cell) -> Steps:
    if not isinstance(found, Mapping):
        raise Wrong(f"You gave {brief(found)}, not a dict such as `{{(2, 1): (1, 1)}}`.")
    if any(isinstance(to, int | float) for to in found.values()):
        raise Wrong("Your dict holds numbers, where each cell should have the cell to go to next.")
    steps = {as_cell(cell): to for cell, to in found.items()}
    if steps.get(goal) is None:  # the other usual ways to mark where a search began
        steps[goal] = goal
    return {cell: as_cell(to) for cell, to in steps.items()}


def faults(case: Case, steps: Steps) -> Iterator[tuple[Cell, str]]:
    rings = {case.goal: 0}
    for cell, finder in next_steps(case.maze, case.goal, case.ways).items():
        rings.setdefault(cell, rings[finder] + 1)
    for cell, ring in rings.items():
        to = steps.get(cell)
        if to is None:
            yield cell, f"`{cell}` has a way to the goal, but is not in your dict."
        elif ring == 0 and to != cell:
            yield cell, f"The goal should lead to itself, but yours leads to `{to}`."
        elif ring and to not in case.ways(case.maze, cell):
            yield cell, f"You send `{cell}` to `{to}`, which is not one of its neighbours."
        elif ring and rings[to] >= ring:
            yield cell, f"You send `{cell}`, in ring {ring}, to `{to}`, which is no nearer."
    for cell in sorted(steps.keys() - rings.keys()):
        yield cell, f"`{cell}` has no way to the goal, so it should not be in your dict."


def judge(case: Case, got: Steps, right: Steps) -> str | None:
    return next((sentence for _, sentence in faults(case, got)), None)


def draw(ax: Axes, case: Case, steps: Steps) -> None:
    draw_room(ax, case.maze)
    draw_cells(ax, [case.goal], SECOND, "P")
    draw_cells(ax, [cell for cell, _ in faults(case, steps)])
    for (x, y), to in steps.items() - {(case.goal, case.goal)}:
        draw_arrow(ax, (x, y), ((x + to.x) / 2, (y + to.y) / 2), INK)


def the_long_way(case: Case, got: Steps, right: Steps) -> bool:
    def arrives(cell: Cell) -> bool:
        for _ in got:
            cell = got[cell]
        return bool(cell == case.goal)

    by_neighbors = all(to in (cell, *case.ways(case.maze, cell)) for cell, to in got.items())
    diagonal = any(cell.x != to.x and cell.y != to.y for cell, to in got.items())
    uses_them = diagonal or case.title != "An open room"
    return got.keys() == right.keys() and by_neighbors and uses_them and all(map(arrives, got))


OUTWARD = "return {finder: cell for cell, finder in came_from.items()}"


EXERCISE = function(
    "The next step, from predecessors",
    next_steps,
    equivalents=["chase.walkers:next_steps"],
    hints=[
        "It is the loop of `count_rings`, with one change: what you write down about a new cell.",
        "When `cell` discovers `neighbor`, a walker on `neighbor` should go to `cell`. Which of "
        "the two is the key?",
        "Inside `if neighbor not in came_from:`, set `came_from[neighbor] = cell`, and add "
        "`neighbor` to the frontier.",
    ],
    mistakes={
        mistake("a stack for a queue | popleft -> pop", sign=the_long_way): """
            Your steps reach the goal, but by a long way round. That happens when cells are not
            taken ring by ring. Take the oldest from the frontier, with `popleft()`.""",
        mistake("arrows point outward", Edit("return came_from", OUTWARD)): """
            Your steps point the way that the search went, away from the player. The new cell is the
            key, and the cell that found it is the value.""",
        "keyed by the finder | came_from[neighbor] = cell -> came_from[cell] = neighbor": """
            A new cell never counts as seen. Is it stored under the cell that found it? It should be
            `came_from[neighbor] = cell`.""",
        "nothing counts as seen | neighbor not in came_from -> True": """
            Cells go back on the frontier for ever. Add a neighbour only if it is not yet in
            `came_from`, and put it in at once.""",
        "goal not marked | {goal: goal} -> {}": """
            The goal's own neighbours discover it again. Put it in the dict before you begin.""",
        "neighbors not used | in neighbors(maze, cell) -> in maze.neighbors(cell)": """
            Your steps never go diagonally. `maze.neighbors(cell)` knows four directions; call the
            function that you were handed, `neighbors(maze, cell)`.""",
        "one ring only | frontier.append(neighbor) -> pass": """
            Your search stops after the first ring. Add each new cell to the frontier, and `return`
            only when the frontier is empty.""",
        "straight to the goal | [neighbor] = cell -> [neighbor] = goal": """
            Every cell leads to the goal itself. Store the cell that found it: one step nearer.""",
    },
)
