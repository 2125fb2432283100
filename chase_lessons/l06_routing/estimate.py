"""Lesson 06: an estimate that allows for tunnels."""

import math
from numbers import Real

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Wrong, brief, function, mistake
from chase.course.answers import giving
from chase.course.drawing import draw_cells, draw_field
from chase.fields import distance_field
from .._kit import Any, Axes, Random, picture, small_maze

Guesses = dict[Cell, float]


def my_estimate(maze: Maze, a: Cell, b: Cell) -> int:
    """The steps from a to b if there were no walls, and every edge were a tunnel."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    # answer, starts as: return dx + dy
    return min(dx, maze.width - dx) + min(dy, maze.height - dy)


def cases(rng: Random) -> Cases:
    across = "######### #.......# ......... #.......# #########"
    down = "##.## #...# #...# #...# #...# #...# #...# #...# ##.##"
    picked = [(across, (1, 2)), (across, (7, 1)), (down, (2, 1)), (down, (3, 7))]
    picked += [("......... " * 8 + ".........", (0, 0))]  # a way may use two tunnels
    mazes = [(Maze.parse(rows.replace(" ", "\n")), Cell(*goal)) for rows, goal in picked]
    for tunnels in (0, 2, 4):
        maze = small_maze(rng, 11, 7, tunnels=tunnels)
        mazes.append((maze, rng.choice(sorted(maze.floor))))
    for maze, goal in mazes:
        yield Case(f"To {goal}", maze=maze.but(dots=(), player_start=None), goal=goal)


def run(answer: Any, case: Case) -> Guesses:
    guesses = {cell: answer(case.maze, cell, case.goal) for cell in sorted(case.maze.floor)}
    for guess in guesses.values():
        if not (isinstance(guess, Real) and math.isfinite(guess)):
            raise Wrong(f"You gave {brief(guess)} where a number belongs.")
    return guesses


def too_high(case: Case, got: Guesses) -> dict[Cell, float]:
    """The cells with an overestimate, each with its real cost."""
    real = distance_field(case.maze, [case.goal])
    return {cell: real[cell] for cell in got if got[cell] > real[cell] + 1e-9}


def too_low(case: Case, got: Guesses) -> dict[Cell, float]:
    """The cells with an estimate that even a maze with no walls could not live up to."""
    least = {cell: my_estimate(case.maze, cell, case.goal) for cell in got}
    return {cell: least[cell] for cell in got if got[cell] < least[cell] - 1e-9}


def judge(case: Case, got: Guesses, right: Guesses) -> str | None:
    if high := too_high(case, got):
        cell = max(high, key=lambda cell: got[cell] - high[cell])
        return f"From {cell} you estimate {got[cell]:.3g}, but the real way costs {high[cell]:g}."
    if low := too_low(case, got):
        cell = max(low, key=lambda cell: low[cell] - got[cell])
        return (
            f"From {cell} you estimate only {got[cell]:.3g}. Even with no walls at all it would "
            f"take {low[cell]:g} steps."
        )
    return None


def draw(ax: Axes, case: Case, guesses: Guesses) -> None:
    picture(case.maze, ax=ax)
    draw_field(ax, guesses)
    draw_cells(ax, too_high(case, guesses) or too_low(case, guesses))


def is_safe(case: Case, got: Guesses, right: Guesses) -> bool:
    return not too_high(case, got) and min(got.values()) >= 0


ONE_EDGE = "min(dx + dy, maze.width - dx + dy, dx + maze.height - dy)"
RESULT = "min(dx, maze.width - dx) + min(dy, maze.height - dy)"

EXERCISE = function(
    "An estimate that allows for the tunnel",
    my_estimate,
    hand_on=giving(float),
    equivalents=["chase.maze:Maze.estimate"],
    hints=[
        "Think of one row as a ring of `maze.width` cells. There are two ways round a ring.",
        "If one way round is `dx` steps, the other is `maze.width - dx`. Take the `min`. Then do "
        "the same for y.",
    ],
    mistakes={
        "blind to the tunnel | min(dx, maze.width - dx) + min(dy, maze.height - dy) -> dx + dy": """
            You count only the way across the maze. Round by the edge may be shorter.""",
        "only sideways | min(dy, maze.height - dy) -> dy": """
            You allow for a tunnel from left to right, but one can run from top to bottom too.""",
        "y wrapped by the width | maze.height -> maze.width": """
            The other way round for y is `maze.height - dy`: rows go with the height.""",
        "both edges or neither | dx, maze.width - dx) + min(dy, -> dx + dy, maze.width - dx +": """
            You go round by both edges, or by neither, but a way may use just one. Take one `min`
            for x and another for y, and add the two.""",
        mistake(
            "one edge at most", Edit(RESULT, ONE_EDGE), lambda case, *_: not case.maze.walls
        ): """
            A way may go round by both edges. Decide for x, and then for y whatever you decided for
            x: an `elif` would skip the second.""",
        mistake("always by the tunnel", Edit(RESULT, "maze.width - dx + maze.height - dy")): """
            You always go round by the edge. Take whichever of the two ways is shorter.""",
        "no abs | abs(a[0] - b[0]), abs(a[1] - b[1]) -> a[0] - b[0], a[1] - b[1]": """
            Your estimate goes below zero. A distance is the same in both directions: use `abs`.""",
        mistake("timid", Edit(RESULT, "0"), is_safe): """
            Your estimate is safe, so A* would find the cheapest way. But the lower it is, the more
            cells A* looks at. Count the steps along x, plus those along y.""",
    },
)
