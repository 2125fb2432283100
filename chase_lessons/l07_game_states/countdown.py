"""Lesson 07: a game state with a clock of its own."""

from chase import CLASSIC, Direction, Game
from chase.course import Case, Cases, mistake
from chase.course.answers import fresh
from chase.game_states import PlayState, ReadyState
from .._kit import Any, Random
from ._game_states import Frame, film, game_state, script


class CountdownState(ReadyState):
    banner = "3"

    def update(self, game: Game) -> None:
        """Called on every tick. The first time, `self.ticks` is 1."""
        if self.ticks >= 180:
            game.change_state(game.rules.play_state())
        else:
            self.banner = str(3 - self.ticks // 60)


class OtherPlayState(PlayState):
    """Cast in the role of play, to find out whether the countdown asks the rules."""


def cases(rng: Random) -> Cases:
    yield script("Start is pressed at once", 200, {0: "start"})
    yield script("Start is pressed after 70 ticks", 270, {70: "start"})
    yield script("Right is pressed during the countdown", 210, {0: "start", 90: Direction.RIGHT})
    recast = script("The rules cast `OtherPlayState` as play", 200, {0: "start"})
    yield Case(recast.title, size=300, **recast.values, play_state=OtherPlayState)
    yield script("A life is lost, and the next begins", 600, {0: "start", 9: Direction.RIGHT})
    yield script("A level is cleared, and the next begins", 500, {rng.randrange(40): "start"})


def run(answer: Any, case: Case) -> list[Frame]:
    rules = CLASSIC.but(ready_state=lambda: fresh(answer, "update"))
    game = Game(case.maze, rules.but(play_state=case.values.get("play_state", PlayState)))
    return film(game, case, lambda state: str(state.banner) or state.name)


def never_plays(case: Case, got: list[Frame], right: list[Frame]) -> bool:
    return all(frame.world_ticks == 0 and "play" not in frame.screen for frame in got)


EXERCISE = game_state(
    "Three, two, one",
    CountdownState,
    hints=[
        "`ReadyState.update` already does half of it: it waits, and then hands over to play.",
        "`self.ticks // 60` is the number of whole seconds that have passed: 0, then 1, then 2.",
        "If `self.ticks >= 180`, call `game.change_state(game.rules.play_state())`. If not, set "
        "`self.banner` to `str(3 - self.ticks // 60)`.",
    ],
    mistakes={
        "the game's clock | if self.ticks -> if game.ticks | - self.ticks -> - game.ticks": """
            Your count is right only if the game starts at once. `game.ticks` has been running
            since the title screen, but `self.ticks` starts from 0 for each countdown.""",
        "tests in the wrong order | >= 180 -> < 0 | self.ticks // 60 -> (self.ticks >= 60)": """
            Your banner sticks at 2. Mind that in a chain of `if` and `elif` only the first true
            test counts, and that 120 and 180 are at least 60 too.""",
        mistake("never ends | game.change_state( -> (", sign=never_plays): """
            The countdown never hands over. Nobody else will end it: a state picks its own
            successor, with `game.change_state(...)`.""",
        "a tick late | >= 180 -> > 180": """
            The banner reaches 0 for one tick. Hand over as soon as `self.ticks` is 180.""",
        "counts up | 3 - self -> 1 + self": """
            Your banner counts up. Take the seconds that have passed away from 3.""",
        "banner not stored | self.banner = -> banner =": """
            The banner never changes. To change it, a line must begin `self.banner =`, with the
            `self.` and with one `=`.""",
        "successor named by class | game.rules.play_state() -> PlayState()": """
            You go to `PlayState` itself, whatever the rules say. Name the role,
            `game.rules.play_state()`, or the pause that you write next would be passed over.""",
        "counted twice |         if self ->         self.ticks += 1\n        if self": """
            Your seconds are half as long as they should be. `Game` adds 1 to `self.ticks` for you,
            before each `update`.""",
    },
)
