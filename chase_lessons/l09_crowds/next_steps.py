"""Lesson 09: one search from the player, whose predecessors are everyone's next steps."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from itertools import count

from chase import Cell, Maze, walkers
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.answers import as_cell
from chase.course.drawing import MARK, SECOND, draw_cells, overlay
from chase.engine.guide import Guide
from chase.view import shapes as s
from .._kit import Any, Axes, Random
from ._rooms import draw_room, room

Steps = dict[Cell, Cell]


def next_steps(
    maze: Maze, goal: Cell, neighbors: Callable[[Maze, Cell], Iterable[Cell]]
) -> dict[Cell, Cell]:
    """For each cell with a way to the goal, the next cell on that way."""
    came_from = {goal: goal}
    frontier = deque([goal])
    while frontier:
        cell = frontier.popleft()
        for neighbor in neighbors(maze, cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                frontier.append(neighbor)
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
    guide = Guide(case.maze, case.ways, walkers.next_steps)
    guide.lead_to(case.goal)
    rings = guide.rings
    for cell, ring in rings.items():
        to = steps.get(cell)
        if to is None:
            yield cell, f"`{cell}` has a way to the goal, but is not in your dict."
        elif ring == 0:
            if to != cell:
                yield cell, f"The goal should lead to itself, but yours leads to `{to}`."
        elif to not in guide.neighbors(cell):
            yield cell, f"You send `{cell}` to `{to}`, which is not one of its neighbours."
        elif rings[to] >= ring:
            yield (
                cell,
                f"You send `{cell}`, in ring {ring}, to `{to}`, in ring {rings[to]}: no nearer.",
            )
    for cell in sorted(steps.keys() - rings.keys()):
        yield cell, f"`{cell}` has no way to the goal, so it should not be in your dict."


def judge(case: Case, got: Steps, right: Steps) -> str | None:
    return next((sentence for _, sentence in faults(case, got)), None)


def draw(ax: Axes, case: Case, steps: Steps) -> None:
    draw_room(ax, case.maze)
    draw_cells(ax, [case.goal], SECOND, "P")
    draw_cells(ax, [cell for cell, _ in faults(case, steps)], MARK)
    ends = {(x, y): ((x + to.x) / 2, (y + to.y) / 2) for (x, y), to in steps.items()}
    overlay(ax, [s.arrow(a, b, s.INK, 0.06, 0.18) for a, b in ends.items() if a != b])


def leads_there_the_long_way(case: Case, got: Steps, right: Steps) -> bool:
    def arrives(cell: Cell) -> bool:
        for _ in got:
            cell = got[cell]
        return bool(cell == case.goal)

    by_neighbors = all(to in (cell, *case.ways(case.maze, cell)) for cell, to in got.items())
    diagonal = any(cell.x != to.x and cell.y != to.y for cell, to in got.items())
    uses_them = diagonal or case.title != "An open room"
    return got.keys() == right.keys() and by_neighbors and uses_them and all(map(arrives, got))


EXERCISE = Exercise(
    title="The next step, from predecessors",
    starter='''
        def next_steps(maze, goal, neighbors):
            """For each cell with a way to the goal, the next cell on that way."""
            came_from = {goal: goal}
            ...  # your code here
            return came_from
    ''',
    hints=[
        "It is the loop of `count_rings`, with one change: what you write down about a new cell.",
        "When `cell` discovers `neighbor`, a walker on `neighbor` should go to `cell`. Which of "
        "the two is the key?",
        "Inside `if neighbor not in came_from:`, set `came_from[neighbor] = cell`, and add "
        "`neighbor` to the frontier.",
    ],
    mistakes=[
        mistake("a stack for a queue", Edit("popleft", "pop")).says(
            "Your steps reach the goal, but by a long way round. That happens when cells are not "
            "taken ring by ring. Take the oldest from the frontier, with `popleft()`.",
            sign=leads_there_the_long_way,
        ),
        mistake(
            "arrows point outward",
            Edit("return came_from", "return {cell: to for to, cell in came_from.items()}"),
        ).says(
            "Your steps point the way that the search went, away from the player. The new cell "
            "is the key, and the cell that found it is the value."
        ),
        mistake(
            "keyed by the finder", Edit("came_from[neighbor] = cell", "came_from[cell] = neighbor")
        ).says(
            "You store the new cell under the cell that found it, so it never counts as seen. It "
            "should be `came_from[neighbor] = cell`."
        ),
        mistake("nothing counts as seen", Edit("neighbor not in came_from", "True")).says(
            "Cells go back on the frontier for ever. Add a neighbour only if it is not yet in "
            "`came_from`, and put it in at once."
        ),
        mistake("goal not marked", Edit("{goal: goal}", "{}")).says(
            "The goal's own neighbours discover it again. Put it in the dict before you begin."
        ),
        mistake(
            "neighbors not used", Edit("in neighbors(maze, cell)", "in maze.neighbors(cell)")
        ).says(
            "Your steps never go diagonally. `maze.neighbors(cell)` knows four directions; call "
            "the function that you were handed, `neighbors(maze, cell)`."
        ),
        mistake("one ring only", Edit("frontier.append(neighbor)", "pass")).says(
            "Your search stops after the first ring. Add each new cell to the frontier, and "
            "`return` only when the frontier is empty."
        ),
        mistake(
            "straight to the goal", Edit("came_from[neighbor] = cell", "came_from[neighbor] = goal")
        ).says(
            "Every cell leads to the goal itself. Store the cell that found it: one step nearer."
        ),
    ],
)
