"""Record a search as it is, by handing it a maze that notes which cells it asks about."""

import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import Any, TypeVar

from chase.errors import bad_answer
from chase.grid import XY, Cell, Direction, Path
from chase.guard import FAILURES, Guard, Stopped, describe
from chase.guard.outdated import say_if_outdated
from chase.maze.maze import Maze, Step
from chase.search import path_cost
from chase.view.drawing.marks import check_maze, is_cell

Search = Callable[[Maze, Cell, Cell], Any]
T = TypeVar("T")

# A search is stopped when it has asked this often, or so often for each cell, whichever is more.
MOST_ASKS, MOST_ASKS_A_CELL = 50_000, 20
STUCK_ASKS = 50  # in a row about one cell: more than a search that is getting on has reason for
GOES_ROUND = "Does it keep coming back to the same cells?"
CELLS_A_SECOND = 50_000  # on top of two seconds, the time allowed for a large maze


class _Asking(Mapping[Cell, T]):
    """A maze's graph, in which looking a cell up counts as asking for its neighbours."""

    def __init__(self, graph: Mapping[Cell, T], note: Callable[[XY], Cell]) -> None:
        self._graph, self._note = graph, note

    def __getitem__(self, cell: Cell) -> T:
        return self._graph[self._note(cell)]

    def __contains__(self, cell: object) -> bool:
        return cell in self._graph

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._graph)

    def __len__(self) -> int:
        return len(self._graph)


class RecordingMaze(Maze):
    """A maze that adds a cell to `asked` whenever its `neighbors`, `steps` or `exits` are read."""

    def __init__(self, maze: Maze, asked: list[Cell] | None = None) -> None:
        vars(self).update(vars(maze))
        vars(self).update(playground=maze.playground, house=maze.house)  # these are no search
        self.asked = [] if asked is None else asked
        self._real = maze
        self._limit = max(MOST_ASKS, MOST_ASKS_A_CELL * len(maze.floor))

    def neighbors(self, cell: XY, doors: bool = False) -> tuple[Cell, ...]:
        return self._real.neighbors(self._note(cell), doors)

    def steps(self, cell: XY, doors: bool = False) -> tuple[Step, ...]:
        return self._real.steps(self._note(cell), doors)

    def exits(self, cell: XY, doors: bool = False) -> Mapping[Direction, Cell]:
        return self._real.exits(self._note(cell), doors)

    def graph(self, doors: bool = False) -> Mapping[Cell, tuple[Cell, ...]]:
        return _Asking(self._real.graph(doors), self._note)

    def weighted_graph(self, doors: bool = False) -> Mapping[Cell, tuple[Step, ...]]:
        return _Asking(self._real.weighted_graph(doors), self._note)

    def but(self, **changes: Any) -> Maze:
        return RecordingMaze(self._real.but(**changes), self.asked)

    def _note(self, cell: XY) -> Cell:
        if not (isinstance(cell, tuple) and is_cell(cell)):
            raise TypeError(f"only a cell, such as (3, 5), has neighbours, and not {cell!r:.60}")
        if len(self.asked) >= self._limit:
            why = f"Your search asked for neighbours {self._limit:,} times, so it was stopped."
            raise Stopped(f"{why} {stuck(self.asked) or GOES_ROUND}")
        self.asked.append(Cell(int(cell[0]), int(cell[1])))
        return self.asked[-1]

    # Equal only to itself, so that a search behind `functools.cache` is really run again.
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other


@dataclass(frozen=True, repr=False)
class Recording:
    """What one search did.

    `asked` has the cells that it asked about, in order, and `cells` the same without repeats.
    `flaw` says why its `path` cannot be walked, and `error` why it gave none.
    """

    maze: Maze
    start: Cell
    goal: Cell
    asked: list[Cell]  # in order, with any repeats
    path: Path | None
    error: str = ""  # why it gave no answer, with the line at fault
    stopped: bool = False
    printed: str = ""

    @cached_property
    def cells(self) -> list[Cell]:
        """The cells that it looked at, each once, in order."""
        return list(dict.fromkeys(self.asked))

    @cached_property
    def flaw(self) -> str:
        """Why the path cannot be walked from the start to the goal, if it cannot."""
        if self.path is None:
            return ""
        if self.path[:1] == [self.start]:
            return "it includes the start"
        for a, b in pairwise([self.start, *self.path]):
            if b not in self.maze.neighbors(a, doors=True):
                return f"it jumps from {a} to {b}"
        end = [self.start, *self.path][-1]
        return "" if end == self.goal else f"it ends at {end}"

    @property
    def cost(self) -> float | None:
        """What the path costs, if there is one that can be walked."""
        if self.path is None or self.flaw:
            return None
        return path_cost(self.maze, self.start, self.path)

    @property
    def outcome(self) -> str:
        if self.error:
            return "it had to be stopped" if self.stopped else "it ended in an error"
        if self.path is None:
            return "it found no way"
        if self.cost is None:
            return f"bad path: {self.flaw}"
        return f"path of {counted(len(self.path), 'step')}, cost {round(self.cost, 1):g}"

    def __repr__(self) -> str:
        return f"<looked at {counted(len(self.cells), 'cell')}; {self.outcome}>"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def stuck(asked: Sequence[Cell]) -> str:
    """Advice for a stopped search whose latest asks were all about one cell, or else ""."""
    if len(set(asked[-STUCK_ASKS:])) != 1:
        return ""
    return (
        f"It got no further than {asked[-1]}, as happens when a cell is never taken off the "
        "frontier. `frontier[0]` only reads a cell; `popleft()` or `heappop` also removes it."
    )


def record_search(search: Search, maze: Maze, start: XY, goal: XY) -> Recording:
    """Run `search(maze, start, goal)` once. If it fails or never ends, the recording says so."""
    say_if_outdated(search)
    return run_search(search, maze, start, goal)


def run_search(search: Search, maze: Maze, start: XY, goal: XY) -> Recording:
    """The same for a live view, which has its own place to say that a search is outdated."""
    if not callable(search):
        how = "as in watch_search(maze, bfs, start=(1, 1), goal=(5, 3))"
        raise TypeError(f"pass the function itself, {how}; got {search!r:.60}")
    watched, start, goal = RecordingMaze(check_maze(maze)), Cell(*start), Cell(*goal)
    guard = Guard(2 + len(maze.floor) / CELLS_A_SECOND)
    try:
        path = guard.run(lambda: _read_path(search, search(watched, start, goal), watched._limit))
    except FAILURES as error:
        stopped = isinstance(error, Stopped)
        if stopped and len(watched.asked) < watched._limit:  # for time, or for memory
            error.args = (f"{error} {stuck(watched.asked)}".strip(),)
        why = describe(error)
        return Recording(maze, start, goal, watched.asked, None, why, stopped, guard.printed)
    return Recording(maze, start, goal, watched.asked, path, printed=guard.printed)


def _read_path(search: Search, answer: Any, longest: int) -> Path | None:
    if answer is None:
        return None
    cells: list[Any] = list(islice(answer, longest + 1)) if isinstance(answer, Iterable) else [0]
    if isinstance(answer, Mapping | set) or len(cells) > longest or not all(map(is_cell, cells)):
        raise bad_answer(search, _Brief(answer), "a list of cells, or None if there is no way")
    return [Cell(int(x), int(y)) for x, y in cells]


class _Brief:
    def __init__(self, value: object) -> None:
        self.value = value

    def __repr__(self) -> str:
        return reprlib.repr(self.value)
