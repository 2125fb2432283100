"""Lesson 11: compare two contestants game by game."""

from collections.abc import Iterable
from itertools import product
from numbers import Real

from matplotlib.ticker import MaxNLocator

from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import MARK
from chase.course.experiments import Outcome
from chase.course.league import seconds_free
from chase.view.shapes import BACKGROUND, INK
from .._handing_on import giving
from .._kit import Any, Axes, Random, crashes_with
from ._results import LIMIT, outcome


def paired_gaps(ours: list[Outcome], theirs: list[Outcome]) -> list[float]:
    """For each of our games: its seconds free, minus theirs on the same maze and seed."""
    partners = {(game.maze, game.seed): game for game in theirs}
    return [seconds_free(game) - seconds_free(partners[game.maze, game.seed]) for game in ours]


def by_position(ours: list[Outcome], theirs: list[Outcome]) -> list[float]:
    return [seconds_free(a) - seconds_free(b) for a, b in zip(ours, theirs, strict=True)]


def meeting(ours: list[Outcome], theirs: list[Outcome]) -> Case:
    def told(games: list[Outcome]) -> str:
        return "; ".join(f"{g.maze} seed {g.seed}, {g.ending} at {g.seconds:g}" for g in games)

    title = f"Ours: {told(ours)}. Theirs: {told(theirs)}"
    return Case(title, size=len(ours), ours=ours, theirs=theirs)


def cases(rng: Random) -> Cases:
    yield meeting([outcome(8)], [outcome(12, who="blue")])
    yield meeting([outcome(8)], [outcome(20, "cleared", "blue")])
    places: list[dict[str, Any]] = [{"seed": 1}, {"maze": "plaza"}]
    for other in places:
        theirs = [outcome(25, who="blue", **other), outcome(12, who="blue")]
        yield meeting([outcome(8), outcome(22, **other)], theirs)
    for _ in range(6):
        rounds = list(product(["pocket", "plaza"], rng.sample(range(9), 2)))
        ours, theirs = (
            [
                outcome(rng.randrange(1, LIMIT), rng.choice(["caught", "cleared"]), who, maze, seed)
                for maze, seed in rng.sample(rounds, len(rounds))
            ]
            for who in ("red", "blue")
        )
        yield meeting(ours, theirs)


def run(answer: Any, case: Case) -> list[float]:
    """The gaps in order of size, since their order makes no difference to an interval."""
    given = answer(case.ours, case.theirs)
    gaps: list[Any] = list(given) if isinstance(given, Iterable) else [given, None]
    if not all(isinstance(gap, Real) for gap in gaps):
        raise Wrong(f"You gave {brief(given)} where a list of numbers belongs.")
    return sorted(round(float(gap), 6) for gap in gaps)


def draw(ax: Axes, case: Case, gaps: list[float]) -> None:
    ax.bar_label(ax.barh(range(len(gaps)), gaps, 0.5, color=MARK), color=INK, padding=3)
    ax.axvline(0, color=INK)
    ax.set(facecolor=BACKGROUND, xlim=(-LIMIT - 6, LIMIT + 6), ylim=(len(gaps), -1), yticks=[])
    ax.xaxis.set_major_locator(MaxNLocator(7))
    ax.set_xlabel("gap in seconds")


EXERCISE = Exercise(
    title="Gaps on paired seeds",
    starter='''
        def paired_gaps(ours, theirs):
            """For each of our games: its seconds free, minus theirs on the same maze and seed."""
            ...  # your code here
    ''',
    hand_on=giving(list),
    hints=[
        "Two games are partners if both their `maze` and their `seed` are equal.",
        "Loop over `ours`, and inside that over `theirs`. For partners, append "
        "`seconds_free(a) - seconds_free(b)` to a list, and return the list at the end.",
    ],
    mistakes=[
        mistake("paired by position", by_position).says(
            "The two lists can be in different orders. Find a partner by its maze and seed."
        ),
        mistake(
            "the wrong way round", Edit("[seconds_free(game) -", "[-seconds_free(game) +")
        ).says("Every sign is flipped. A gap is ours minus theirs."),
        mistake(
            "the sign is lost",
            Edit("[seconds_free(game)", "[abs(seconds_free(game)", "]) for", "])) for"),
        ).says("Keep the sign: it says who won, and it lets luck cancel out in the mean."),
        mistake(
            "the length of the game",
            Edit(
                "seconds_free(game) - seconds_free(partners[game.maze, game.seed])",
                "game.seconds - partners[game.maze, game.seed].seconds",
            ),
        ).says(
            "`game.seconds` counts a quickly cleared maze as a quick catch. Use `seconds_free`."
        ),
        mistake(
            "a function for an attribute", Edit("[seconds_free(game)", "[game.seconds_free")
        ).says(
            "`seconds_free` is a function: write `seconds_free(game)`.",
            sign=crashes_with("no attribute 'seconds_free'"),
        ),
        mistake(
            "the first with that seed",
            Edit(
                *("(game.maze, game.seed)", "game.seed", "[game.maze, game.seed]", "[game.seed]"),
                *("in theirs}", "in theirs[::-1]}"),
            ),
        ).says("You take the first game with the same seed. A partner has the same maze too."),
        mistake(
            "by seed alone",
            Edit("(game.maze, game.seed)", "game.seed", "[game.maze, game.seed]", "[game.seed]"),
        ).says(
            "Every maze is played with the same seeds, so partners must share the maze too.",
            sign=lambda case, got, right: (
                len({game.maze for game in case.ours}) > 1 and len(got) == 2 * len(right)
            ),
        ),
        mistake(
            "by maze alone",
            Edit("(game.maze, game.seed)", "game.maze", "[game.maze, game.seed]", "[game.maze]"),
        ).says(
            "A maze is played with several seeds, so partners must share the seed too.",
            sign=lambda case, got, right: (
                len({game.seed for game in case.ours}) > 1 and len(got) == 2 * len(right)
            ),
        ),
    ],
)
