"""Lesson 06: breadth-first search."""

from collections import deque

from chase import Cell, Maze, search
from chase.course import Case, Cases, Edit, mistake
from chase.view.instruments.recording import Recording
from .._kit import Random
from . import _searches as searches
from ._searches import can_be_walked, drawn, fault, steps_search


def my_bfs(maze: Maze, start: Cell, goal: Cell) -> list[Cell] | None:
    """The way with the fewest steps, or None if there is no way."""
    came_from = {start: start}
    frontier = deque([start])
    # answer, starts as: return came_from, frontier  # in the end, return a path or None instead
    while frontier:
        cell = frontier.popleft()
        if cell == goal:
            path = []  # walk_back, written out so that this cell runs by itself
            while cell != start:
                path.append(cell)
                cell = came_from[cell]
            path.reverse()
            return path
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                frontier.append(neighbor)
    return None


def cases(rng: Random) -> Cases:
    yield from searches.odd_cases()
    # Whichever way a depth-first search likes best, one of these sends it the long way round.
    yield drawn("on a loop", "##### #S..# #.#.# #G..# #####")
    yield drawn("on a loop", "##### #S.G# #.#.# #...# #####")
    yield drawn("on a loop", "##### #..G# #.#.# #..S# #####")
    yield drawn("on a loop", "##### #...# #.#.# #G.S# #####")
    yield drawn("behind a wall", "######## #......# #.####.# #S#G...# #.#.#### #...#### ########")
    yield drawn("across a room", "####### #.....# #.S...# #.....# #....G# #######")
    yield drawn("with mud on the way", "####### #S~~~G# #.###.# #.....# #######", size=70)
    yield drawn("a long way", f"{'#' * 41} #S{'.' * 38}# {'#' * 39}.# #G{'.' * 38}# {'#' * 41}")


def newest_first(case: Case, got: Recording, right: Recording) -> bool:
    """Did it always go on from the latest cell that had a neighbour waiting?"""

    def in_stack_order(queues_twice: bool) -> bool:
        stack, queued, done = [{case.start}], {case.start}, set[Cell]()
        for cell in got.cells:
            while not stack[-1] - done:
                stack.pop()
            if cell not in stack[-1]:
                return False
            done.add(cell)
            stack.append(set(case.maze.neighbors(cell)) - (done if queues_twice else queued))
            queued.update(stack[-1])
        return True

    too_long = bool(got.cells) and can_be_walked(case, got)
    return too_long and (in_stack_order(False) or in_stack_order(True))


def swapped(case: Case, got: Recording, right: Recording) -> bool:
    """Is it right with x and y swapped in the path, in the two ends, or in both?"""
    start, goal = Cell(*case.start[::-1]), Cell(*case.goal[::-1])
    turned = got.path and [Cell(y, x) for x, y in got.path]
    readings = [(case.start, case.goal, turned), (start, goal, got.path), (start, goal, turned)]
    mazes = [case.maze, case.maze.but(wraps=False, doors=())]
    return any(not fault(maze, *reading, by_cost=False) for maze in mazes for reading in readings)


UNMARKED = Edit("    frontier.append", "frontier.append")
cheapest = searches.right_in(lambda maze: [maze], by_cost=True)

EXERCISE = steps_search(
    "Breadth-first search",
    my_bfs,
    hints=[
        "Begin with the loop of `flood`. It needs two things more: to stop when the cell that it "
        "takes is the goal, and to note which cell each new neighbour came from.",
        "`came_from` can do the job of `steps`: a neighbour is new if it is `not in "
        "came_from`. For a new one, set `came_from[neighbor] = cell` and append it.",
        "`while frontier:` take `cell = frontier.popleft()`. If it is the goal, `return "
        "walk_back(came_from, start, goal)`. If not, add its new neighbours. After the loop, "
        "`return None`.",
    ],
    mistakes={
        mistake("a stack for a queue | popleft() -> pop()", sign=newest_first): """
            Your search follows one corridor to its end before it tries another, as happens when the
            newest cell leaves the frontier first. Take the oldest: `popleft()`, not `pop()`.""",
        mistake("nothing marked visited", UNMARKED, searches.GOES_ROUND): """
            Two neighbours keep putting each other on the frontier. Remember every cell that has
            been visited, the start too, and add only those that are new.""",
        mistake("x and y swapped | path.append(cell) -> path.append(cell[::-1])", sign=swapped): """
            It would be right with x and y swapped. A cell is `(x, y)`: the column first, then the
            row.""",
        mistake("cheapest for shortest", search.astar, cheapest): """
            You go round the mud. That is cheaper, but breadth-first search counts only steps.""",
        "came_from backwards | came_from[neighbor] = cell -> came_from[cell] = neighbor": """
            The new cell is the key, and the cell that found it is the value: `came_from[neighbor] =
            cell`.""",
    },
)
