"""What the exercises on searching share: small mazes, and how a path is judged and drawn."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from itertools import pairwise

from chase import Cell, Maze
from chase.course import Case, Cases, Exercise, Mistake, Wrong, brief, kind, mistake
from chase.course.answers import as_cells
from chase.course.drawing import SECOND, draw_path, overlay
from chase.grid import XY
from chase.guard import Stopped
from chase.search import astar, bfs, path_cost
from chase.view.drawing import marks
from chase.view.instruments.recording import Recording, RecordingMaze, counted
from chase.view.shapes import square
from .._kit import Any, Axes, Random, picture, small_maze

Path = list[Cell]
Sign = Callable[[Case, Any, Any], bool]

OVERLAND = "[to for to in maze.neighbors(cell) if abs(to.x - cell.x) + abs(to.y - cell.y) == 1]"
GOES_ROUND = "Your search kept coming back to the same cells and did not finish, so it was stopped."
STUCK = "Your search took the same cells from its frontier again and again, so it was stopped."


def drawn(about: str, rows: str, size: float | None = None) -> Case:
    """A case from rows with spaces between them. S is the start, and G the goal if it differs."""
    lines = rows.split()
    where = {symbol: Cell(x, y) for y, line in enumerate(lines) for x, symbol in enumerate(line)}
    maze = Maze.parse("\n".join(lines), legend={"S": ".", "G": ".", "X": "#"})
    goal = where.get("G") or where.get("X") or where["S"]  # X is a goal inside a wall
    return between(maze, where["S"], goal, about, size)


def between(maze: Maze, start: Cell, goal: Cell, about: str, size: float | None = None) -> Case:
    bare = maze.but(dots=(), player_start=None)
    return Case(f"From {start} to {goal}, {about}", size=size, maze=bare, start=start, goal=goal)


def odd_cases() -> Cases:
    """The cases that have little to do with which cell is looked at next."""
    yield drawn("along a corridor", "###### #S..G# ######")
    yield drawn("round a corner", "###### #.S..# ####.# ####G# ######")
    yield drawn("which is next door", "###### #.GS.# ######", size=40)
    yield drawn("which is the same cell", "###### #.S..# ######", size=40)
    yield drawn("with no way between them", "####### #S.#.G# #..#..# #######")
    yield drawn("which is a wall", "####### #.S...# #..X..# #######", size=40)
    yield drawn("with a tunnel", "######### .S.....G. #########", size=40)
    yield drawn("with only a tunnel between them", "####### .S.#.G. #######", size=41)
    yield drawn("with a tunnel from top to bottom", "#.### #S..# ###.# #G..# #.###", size=42)
    yield drawn("with a door in the way", "####### #S.-.G# #.###.# #.....# #######", size=60)


def generated_cases(rng: Random, mud: int) -> Cases:
    for tunnels in (0, 1, 2, 3) * 3:
        maze = small_maze(rng, 13, 11, tunnels=tunnels, mud=rng.choice([0, mud]))
        inner = sorted((x, y) for x, y in maze.walls if 0 < x < 12 and 0 < y < 10)
        maze = maze.but(walls=maze.walls - set(rng.sample(inner, 8)))
        start, goal = rng.sample(sorted(maze.floor), 2)
        yield between(maze, start, goal, "in a larger maze")


class WatchedMaze(RecordingMaze):
    """Gives up sooner on a small maze, yet leaves room for the slowest of right searches."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self._limit = min(self._limit, 20 * len(maze.floor) ** 2)


def as_path(result: Any) -> Path:
    """The cells of a path, with a plain word for a starter's last line that was left in."""
    match result:
        case tuple((dict(), dict(), _)):
            raise Wrong("You return three things, as the starter did. A path is one list of cells.")
        case tuple((dict() | [] | [tuple(), *_], _)):
            raise Wrong("You return two things, as the starter did. A path is one list of cells.")
        case dict() | set() | Cell():
            raise Wrong(f"You gave {brief(result)}, but a path is a list of cells.")
    return as_cells(result)


def is_stuck(asked: list[Cell]) -> bool:
    """Does it end on one cell for ever, or go over all its cells in one order, once each time?"""
    cells = len(set(asked))
    if len(asked) < 20 + 3 * cells:
        return False
    last, before = asked[-cells:], asked[-2 * cells : -cells]
    return len(set(asked[-20:])) == 1 or (len(set(last)) == cells > 2 and last == before)


def run(answer: Any, case: Case) -> Recording:
    maze = WatchedMaze(case.maze)
    try:
        result = answer(maze, case.start, case.goal)
    except Stopped as stopped:
        if is_stuck(maze.asked):
            stopped.args = (STUCK,)
        elif len(set(maze.asked)) < len(maze.asked):
            stopped.args = (GOES_ROUND,)
        raise
    path = None if result is None else as_path(result)
    return Recording(case.maze, case.start, case.goal, maze.asked, path)


def hand_on(answer: Any) -> Any:
    @wraps(answer, updated=())
    def yours(maze: Maze, start: XY, goal: XY) -> Path | None:  # the lesson names its arguments
        result = answer(maze, Cell(*start), Cell(*goal))
        return None if result is None else as_path(result)

    return yours


def flaw(maze: Maze, start: Cell, goal: Cell, path: Path) -> str | None:
    """Why a path cannot be walked from the start to the goal, if it cannot."""
    if path[:1] == [start]:
        return "Your path begins with the start itself."
    for a, b in pairwise([start, *path]):
        if b not in maze.neighbors(a):
            return f"Your path, {brief(path)}, needs a step from {a} to {b}, and there is none."
    if (end := [start, *path][-1]) != goal:
        return f"Your path, {brief(path)}, ends at {end}, not at the goal."
    return None


def fault(maze: Maze, start: Cell, goal: Cell, path: Path | None, by_cost: bool) -> str | None:
    """What is wrong with a path. Any one with the fewest steps, or the least cost, is right."""
    best = (astar if by_cost else bfs)(maze, start, goal)
    if best is None:
        return None if path is None else f"You gave {brief(path)}; it should be `None`."
    if not best:
        return None if path == [] else f"You gave {brief(path)}; it should be `[]`."
    if path is None:
        return f"You gave `None`, but there is a way, of {counted(len(best), 'step')}."
    if problem := flaw(maze, start, goal, path):
        return problem
    yours, least = path_cost(maze, start, path), path_cost(maze, start, best)
    if by_cost and yours > least:
        return f"Your path costs {yours:g}; the cheapest costs {least:g}."
    if not by_cost and len(path) > len(best):
        return f"Your path has {len(path)} steps; the shortest has {len(best)}."
    return None


def draw(ax: Axes, case: Case, search: Recording) -> None:
    picture(case.maze, ax=ax)
    looked_at = [cell for cell in search.cells if cell in case.maze.floor]
    overlay(ax, [square(cell, SECOND + "90", 0.8, line=0.04) for cell in looked_at])
    path = search.path or []
    joined = path and path[0] in case.maze.neighbors(case.start, doors=True)
    draw_path(ax, [case.start, *path] if joined else path, "#ffffff")
    radius = 0.2 + case.maze.width / 100
    overlay(ax, marks.badge(case.goal, "G", marks.GOAL, radius))
    overlay(ax, marks.badge(case.start, "S", marks.START, radius))
    told = "None" if search.path is None else counted(len(path), "cell") + " in the path"
    told += f", cost {search.cost:g}" if case.maze.mud and search.cost else ""
    told += "\n(framed: the cells looked at)" * bool(looked_at)
    ax.text(0.5, -0.04, told, transform=ax.transAxes, color="white", ha="center", va="top")


def can_be_walked(case: Case, got: Recording) -> bool:
    return got.path is not None and not flaw(case.maze, case.start, case.goal, got.path)


def right_once(mend: Callable[[Case, Path], Sequence[Path]], by_cost: bool) -> Sign:
    """The sign of a path that one repair would put right. `mend` lists the repairs to try."""

    def sign(case: Case, got: Recording, right: Recording) -> bool:
        if case.start == case.goal:
            return True  # a path with no steps says nothing of its order or its ends
        mended = [] if got.path is None else mend(case, got.path)
        return any(not fault(case.maze, case.start, case.goal, path, by_cost) for path in mended)

    return sign


def right_in(other: Callable[[Maze], Sequence[Maze]], by_cost: bool) -> Sign:
    """The sign of a path that would be right in one of some other mazes."""

    def sign(case: Case, got: Recording, right: Recording) -> bool:
        mazes = other(case.maze)
        return any(not fault(maze, case.start, case.goal, got.path, by_cost) for maze in mazes)

    return sign


def slips(pop: str, by_cost: bool) -> dict[Mistake | str, str]:
    """The mistakes that any search can make. Each model answer has the lines edited here."""
    once, elsewhere = partial(right_once, by_cost=by_cost), partial(right_in, by_cost=by_cost)
    less_start = once(lambda case, path: [path[1:]] * (path[:1] == [case.start]))
    with_goal = once(lambda case, path: [[*path, case.goal]])
    moved_on = once(lambda case, path: [[*path, case.goal][1:]])
    doorless = elsewhere(lambda maze: [maze.but(doors=())])
    overland = elsewhere(lambda maze: [maze.but(wraps=False), maze.but(wraps=False, doors=())])
    return {
        mistake(f"frontier never popped | {pop} -> frontier[0]", sign=STUCK): f"""
            Your frontier never runs empty. Take a cell out each time round the loop, with `{pop}`;
            reading the frontier leaves it there. And do not put it back: a cell that has left the
            frontier is not new, so ask whether it is in `came_from`.""",
        mistake("start is goal | return path -> return path or None", sign=at_the_goal): """
            Only this case fails. When the start is the goal there is a way, and it has no steps:
            that is `[]`. A search that looks for the goal only among the neighbours misses it.""",
        mistake("start included | return path -> return [start, *path]", sign=less_start): """
            The way is right, but a path holds only the cells after the start. Stop walking back as
            soon as you are on the start, before you add it.""",
        mistake("goal left out | return path -> return path[:-1]", sign=with_goal): """
            The way is right, but it stops one cell short. The goal is the last cell of a path.""",
        mistake("one cell behind | append(cell) -> append(came_from[cell])", sign=moved_on): """
            Your path has the start in it and lacks the goal. As you walk back, add each cell first,
            and only then step to the one that it came from.""",
        mistake("path reversed | path.reverse() -> pass", sign=once(forwards)): """
            The cells are right, but in reverse order. Walking back finds the goal's end first, so
            turn the list round before you return it.""",
        "gives up in the loop | return None ->     return None": """
            Your search gives up before it gets beyond the first cell. It may give `None` only when
            the frontier has run empty, and each new neighbour has to be put on the frontier.""",
        mistake("through the door | neighbors(cell -> neighbors(cell, True", sign=doorless): """
            You walk through the door of the ghost house. It is no wall, yet it is shut:
            `maze.neighbors(cell)` knows that.""",
        mistake("no way | return None -> return []", sign=with_no_way): """
            You fail only where there is no way. When the frontier runs empty and the goal has not
            turned up, return `None`. `[]` means that you are there already.""",
        mistake(f"tunnel ignored | maze.neighbors(cell) -> {OVERLAND}", sign=overland): """
            Your answer would be right if there were no tunnel. `maze.neighbors(cell)` includes the
            cell at the tunnel's other end, which adding 1 to x or y would miss.""",
    }


def heap_slips(never_updates: Sign) -> dict[Mistake | str, str]:
    """Those that Dijkstra's algorithm and A* add."""
    update = "or cost < cost_to[neighbor]"
    mudless = right_in(lambda maze: [maze.but(mud=())], by_cost=True)
    return {
        mistake(f"cheaper way never updated | {update} ->", sign=never_updates): """
            You keep the first way that you find to each cell, but a cheaper one can turn up later.
            When it does, update the cell's cost and where it came from, and push it again. The goal
            too: stop only when it comes off the heap.""",
        mistake("mud ignored | maze.cost(cell, neighbor) -> 1", sign=mudless): """
            Your path has the fewest steps, but it wades through mud. A step costs
            `maze.cost(cell, neighbor)`, which is not always 1, so add those up.""",
        mistake("every neighbour pushed |     heappush( -> heappush(", sign=GOES_ROUND): """
            Two neighbours keep pushing each other. Push a cell only if it is new, or if you have
            just found a cheaper way to it.""",
        "a pair taken for a cell | _, cell = -> cell =": """
            `heappop` gives back the whole pair that you pushed. Unpack it:
            `_, cell = heappop(frontier)`.""",
    }


def forwards(case: Case, path: Path) -> list[Path]:
    inner = [cell for cell in path[::-1] if cell not in (case.start, case.goal)]
    return [[*inner, case.goal]] * (len(path) < 2 or path[-1] != case.goal)


def at_the_goal(case: Case, got: Recording, right: Recording) -> bool:
    return bool(case.start == case.goal)


def with_no_way(case: Case, got: Recording, right: Recording) -> bool:
    return right.path is None and not getattr(got, "stopped", False)


def judge(by_cost: bool, case: Case, got: Recording, right: Recording) -> str | None:
    return fault(case.maze, case.start, case.goal, got.path, by_cost)


def search(pop: str, by_cost: bool) -> Callable[..., Exercise]:
    """The kind for a search, whose model answer takes its next cell with `pop`."""
    return kind(
        generated=partial(generated_cases, mud=14 if by_cost else 4),
        run=run,
        judge=partial(judge, by_cost),
        draw=draw,
        hand_on=hand_on,
        mistakes=slips(pop, by_cost),
        equivalents=["chase.search:astar"] + ["chase.search:bfs"] * (not by_cost),
    )


steps_search, heap_search = search("frontier.popleft()", False), search("heappop(frontier)", True)
