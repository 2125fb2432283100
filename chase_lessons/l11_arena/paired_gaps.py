"""Lesson 11: compare two contestants game by game."""

from collections.abc import Iterable
from itertools import product
from numbers import Real

from chase.course import Case, Cases, Edit, Wrong, brief, function, mistake
from chase.course.answers import giving
from chase.course.experiments import Outcome
from chase.course.league import seconds_free
from .._kit import Any, Axes, Random
from ..l16_learning._numbers import draw_bars
from ._results import LIMIT, outcome


def paired_gaps(ours: list[Outcome], theirs: list[Outcome]) -> list[float]:
    """For each of our games: its seconds free, minus theirs on the same maze and seed."""
    partners = {(game.maze, game.seed): game for game in theirs}
    return [seconds_free(game) - seconds_free(partners[game.maze, game.seed]) for game in ours]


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


def pairs_twice(fact: str) -> Any:
    """The sign of an answer that finds two partners for each game, where `fact` differs."""
    return lambda case, got, right: (
        len({getattr(game, fact) for game in case.ours}) > 1 and len(got) == 2 * len(right)
    )


def keyed_by(fact: str, *more: str) -> Edit:
    return Edit("(game.maze, game.seed)", fact, "game.maze, game.seed", fact, *more)


def draw(ax: Axes, case: Case, gaps: list[float]) -> None:
    draw_bars(ax, {}, {f"gap {n}": gap for n, gap in enumerate(gaps, 1)}, [-LIMIT, LIMIT])


LENGTHS = Edit("seconds_free(game) - seconds_free", "game.seconds - ", "]) for", "]).seconds for")
ATTRIBUTE = Edit("seconds_free(game)", "game.seconds_free")


EXERCISE = function(
    "Gaps on paired seeds",
    paired_gaps,
    hand_on=giving(list),
    hints=[
        "Two games are partners if both their `maze` and their `seed` are equal.",
        "Loop over `ours`, and inside that over `theirs`. For partners, append `seconds_free(a) - "
        "seconds_free(b)` to a list, and return the list at the end.",
    ],
    mistakes={
        "paired by position | partners[game.maze, game.seed] -> theirs[ours.index(game)]": """
            The two lists can be in different orders. Find a partner by its maze and seed.""",
        "the wrong way round | [seconds_free(game) - -> [-seconds_free(game) +": """
            Every sign is flipped. A gap is ours minus theirs.""",
        "the sign is lost | [seconds_free -> [abs(seconds_free | ]) for -> ])) for": """
            Keep the sign: it says who won, and it lets luck cancel out in the mean.""",
        mistake("the length of the game", LENGTHS): """
            A quickly cleared maze counts as a quick catch, as it does in `game.seconds`. Use
            `seconds_free`.""",
        mistake("a function for an attribute", ATTRIBUTE, "no attribute 'seconds_free'"): """
            `seconds_free` is a function: write `seconds_free(game)`.""",
        mistake("the first with that seed", keyed_by("game.seed", "theirs}", "theirs[::-1]}")): """
            You take the first game with the same seed. A partner has the same maze too.""",
        mistake("by seed alone", keyed_by("game.seed"), pairs_twice("maze")): """
            Every maze is played with the same seeds, so partners must share the maze too.""",
        mistake("by maze alone", keyed_by("game.maze"), pairs_twice("seed")): """
            A maze is played with several seeds, so partners must share the seed too.""",
    },
)
