"""What the checks of lesson 15's searches share: games to search, and a drawing of the search."""

import math
from dataclasses import dataclass, field

from chase import Maze, World
from chase.course import Case, Cases, Wrong, brief
from chase.lookahead import PaperTree, Position
from chase.lookahead.bot import short
from chase.lookahead.recording import Node, Recorder, TooManyPositions, is_number
from chase.view.drawing.lookahead_tree import TreeLayout
from chase.view.painters.still import paint
from .._kit import Any, Axes, Random, small_maze

MOST_POSITIONS = 200
NEVER_STOPS = "Your search goes on and on, far below the depth that it was given."


@dataclass(frozen=True)
class Searched:
    """What a search answered, and the moves to each position that it evaluated."""

    value: float
    move: Any
    evaluated: frozenset[tuple[Any, ...]]
    root: Node = field(compare=False)


def guess(tree: PaperTree) -> float:
    """An ending's number. A choice is guessed at, wrongly, so that stopping there shows."""
    return float(tree.branches) if tree.ended else guess(tree.after("A")) + 0.5


def points(position: Position) -> float:
    return position.score - 1000 * position.caught + position.player.x


def paper(title: str, branches: Any, depth: int = 1, ghosts: int = 1, turn: int = 0) -> Case:
    tree = PaperTree(branches, ghosts, turn)
    is_odd = turn or not ghosts or not depth or "inf" in str(tree)  # shown only if no other fails
    size = len(str(tree)) + 100 * bool(is_odd)
    return Case(
        f"{title}: {tree}, to depth {depth}", size=size, position=tree, depth=depth, evaluate=guess
    )


def grown(rng: Random, levels: int) -> Any:
    """A ragged tree in which no number comes twice."""
    numbers = rng.sample(range(-20, 80), 100)

    def grow(left: int) -> Any:
        if left == 0 or (left < levels - 1 and rng.random() < 0.15):
            return numbers.pop()
        return [grow(left - 1) for _ in range(rng.choice([2, 2, 3]))]

    return grow(levels)


def search_cases(rng: Random) -> Cases:
    yield paper("One move each", [[4, 8], [9, 1], [7, 5]])
    yield paper("A tie, so the first wins", [[3, 5], [5, 3], [1, 2]])
    yield paper("Every value is below zero", [[-2004, -2008], [-2003, -2001]])
    yield paper("Every value is large", [[2001, 2003], [2008, 2004]])
    yield paper("The game may end early", [[2, 8], 6, [[7, 1], 3]], depth=2)
    yield paper("Two ghosts", [[[6, 9], [8, 2]], [[4, 5], [7, 3]]], ghosts=2)
    yield paper("No ghost", [[1, [9, 2]], [5, 4]], depth=2, ghosts=0)
    yield paper(
        "The tree goes on below the depth, where `evaluate` guesses 1.5, 4.5, 3.5 and 5.5",
        [[[1, 9], [4, 8]], [[3, 2], [5, 6]]],
    )
    yield paper("No looking ahead at all", [[4, 8], [9, 1]], depth=0)
    yield paper("Every move is hopeless", [[-math.inf, 1], [2, -math.inf]])
    yield paper("The ghost begins", [[7, 4], [2, 5], [5, 1]], depth=3, turn=1)
    for _ in range(3):
        yield paper("Two moves each", grown(rng, 4), depth=2)
    world = World(small_maze(rng, 7, 5, ghosts=["blinky"]))
    yield Case(
        "In a maze, to depth 2", size=999, position=Position.of(world), depth=2, evaluate=points
    )


def position_in(row: str) -> Position:
    """A corridor."""
    wall = "#" * len(row)
    return Position.of(World(Maze.parse(f"{wall}\n{row}\n{wall}")))


def recorded(search: Any, position: Any, depth: int, evaluate: Any) -> Searched:
    recorder = Recorder(position, MOST_POSITIONS)
    try:
        answer = recorder.run(search, depth, evaluate)
    except TooManyPositions:
        raise Wrong(NEVER_STOPS) from None
    if answer is None:
        raise Wrong("You gave `None` where a pair `(value, move)` belongs. Is a `return` missing?")
    if not (isinstance(answer, tuple | list) and len(answer) == 2 and is_number(answer[0])):
        raise Wrong(f"You gave {brief(answer)} where a pair `(value, move)` belongs, value first.")
    evaluated = frozenset(tuple(node.path) for node in recorder.root.walk() if node.evaluated)
    return Searched(answer[0], answer[1], evaluated, recorder.root)


def run_search(answer: Any, case: Case) -> Searched:
    return recorded(answer, case.position, case.depth, case.evaluate)


def judge_value(case: Case, got: Searched, right: Searched) -> str | None:
    if not math.isclose(got.value, right.value, abs_tol=1e-9):
        return f"You give the value {short(got.value)}; it should be {short(right.value)}."
    return None


def judge_search(case: Case, got: Searched, right: Searched) -> str | None:
    if problem := judge_value(case, got, right):
        return problem
    if got.move != right.move:
        return f"The value is right, but your move is {brief(got.move)}, not {brief(right.move)}."
    return None


def draw_search(ax: Axes, case: Case, result: Searched) -> None:
    draw_tree(ax, result.root)


def draw_tree(ax: Axes, root: Node, answers: bool = True) -> None:
    scene = TreeLayout(root, 440, rows=5).scene(answers=answers)
    paint(scene, ax)
    ax.set_aspect("auto")  # or it would be taken for a maze, and have its cells numbered
    ax.set_box_aspect(scene.box.height / scene.box.width)


def a_pair_for_a_number(case: Case, got: Any, right: Searched) -> bool:
    return "TypeError" in got.summary and "tuple" in got.summary or "`((" in got.summary
