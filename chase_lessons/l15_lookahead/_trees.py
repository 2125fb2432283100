"""The kind for a search of a game's tree: games to search, and a drawing of what was searched."""

import math
from dataclasses import dataclass, field
from numbers import Real

from chase import Maze, World
from chase.course import Case, Cases, Wrong, brief, kind
from chase.lookahead import PaperTree, Position
from chase.lookahead.recording import Recorder, TooManyPositions
from chase.view.drawing.lookahead_tree import TreeLayout
from chase.view.painters.still import paint
from .._kit import Any, Axes, Random, small_maze
from ._slips import ANY_SEARCH, NEVER_STOPS, TWO_SIDED


@dataclass(frozen=True)
class Searched:
    """What a search answered, and the moves to each position that it evaluated."""

    value: float
    move: Any
    evaluated: frozenset[tuple[Any, ...]]
    root: Any = field(compare=False)


def guess(tree: PaperTree) -> float:
    """An ending's number. A choice is guessed at, wrongly, so that stopping there shows."""
    return float(tree.branches) if tree.ended else guess(tree.after("A")) + 0.5


def points(position: Position) -> float:
    return position.score - 1000 * position.caught + position.player.x


def paper(title: str, branches: Any, depth: int = 1, ghosts: int = 1, turn: int = 0) -> Case:
    tree = PaperTree(branches, ghosts, turn)
    is_odd = turn or not ghosts or not depth or "inf" in str(tree)  # shown only if no other fails
    title, size = f"{title}: {tree}, to depth {depth}", len(str(tree)) + 100 * bool(is_odd)
    return Case(title, size=size, position=tree, depth=depth, evaluate=guess)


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
    guessed = "The tree goes on below the depth, where `evaluate` guesses 1.5, 4.5, 3.5 and 5.5"
    yield paper(guessed, [[[1, 9], [4, 8]], [[3, 2], [5, 6]]])
    yield paper("No looking ahead at all", [[4, 8], [9, 1]], depth=0)
    yield paper("Every move is hopeless", [[-math.inf, 1], [2, -math.inf]])
    yield paper("The ghost begins", [[7, 4], [2, 5], [5, 1]], depth=3, turn=1)
    for _ in range(3):
        yield paper("Two moves each", grown(rng, 4), depth=2)
    position = Position.of(World(small_maze(rng, 7, 5, ghosts=["blinky"])))
    yield Case("In a maze, to depth 2", size=999, position=position, depth=2, evaluate=points)


def position_in(row: str, score: int = 0) -> Position:
    """A corridor."""
    wall = "#" * len(row)
    return Position.of(World(Maze.parse(f"{wall}\n{row}\n{wall}"), score=score))


def recorded(search: Any, case: Case) -> Searched:
    recorder = Recorder(case.position, 200)
    try:
        answer = recorder.run(search, case.depth, case.evaluate)
    except TooManyPositions:
        raise Wrong(NEVER_STOPS) from None
    if not (isinstance(answer, tuple | list) and len(answer) == 2 and isinstance(answer[0], Real)):
        raise Wrong(f"You gave {brief(answer)} where a pair `(value, move)` belongs, value first.")
    evaluated = frozenset(tuple(node.path) for node in recorder.root.walk() if node.evaluated)
    return Searched(float(answer[0]), answer[1], evaluated, recorder.root)


def judge_value(case: Case, got: Searched, right: Searched) -> str | None:
    if not math.isclose(got.value, right.value, abs_tol=1e-9):
        return f"You give the value {got.value:g}; it should be {right.value:g}."
    return None


def judge_search(case: Case, got: Searched, right: Searched) -> str | None:
    if (problem := judge_value(case, got, right)) or got.move == right.move:
        return problem
    return f"The value is right, but your move is {brief(got.move)}, not {brief(right.move)}."


def draw_search(ax: Axes, case: Case, result: Searched, answers: bool = True) -> None:
    scene = TreeLayout(result.root, 440, rows=5).scene(answers=answers)
    paint(scene, ax)
    ax.set_aspect("auto")  # or it would be taken for a maze, and have its cells numbered
    ax.set_box_aspect(scene.box.height / scene.box.width)


_PARTS = {"cases": search_cases, "run": recorded, "judge": judge_search, "draw": draw_search}
any_search = kind(**_PARTS)
deep_search = kind(**_PARTS, mistakes=ANY_SEARCH)
two_sided_search = kind(**_PARTS, mistakes=TWO_SIDED | ANY_SEARCH)
