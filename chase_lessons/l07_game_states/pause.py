"""Lesson 07: a new game state, with a way in and a way out."""

from chase import CLASSIC, Direction, Game
from chase.course import Case, Cases, Edit, mistake
from chase.course.answers import fresh
from chase.game_states import DyingState, GameState, PlayState, ReadyState
from .._kit import Any, Random
from ._game_states import Frame, Key, film, game_state, script


class PauseState(GameState):
    banner = "PAUSED"

    def on_key(self, game: Game, key: str) -> None:
        if key == "p":
            game.change_state(game.rules.play_state())


class PausablePlayState(PlayState):
    def on_key(self, game: Game, key: str) -> None:
        if key == "p":
            game.change_state(PauseState())


class ShortReadyState(ReadyState):
    """Keeps the pictures about the pause."""

    def update(self, game: Game) -> None:
        if self.ticks >= 10:
            game.change_state(game.rules.play_state())


def cases(rng: Random) -> Cases:
    right = Direction.RIGHT
    games: list[tuple[str, int, dict[int, Key]]] = [
        ("P is pressed during play", 30, {18: "p"}),
        ("P is pressed, and then again", 40, {18: "p", 28: "p"}),
        ("X is pressed during play", 41, {18: "x"}),
        ("X is pressed during a pause", 42, {18: "p", 24: "x", 32: "p"}),
        ("Right is pressed during a pause", 43, {18: "p", 24: right, 32: "p"}),
        ("The game is paused twice", 56, {16: "p", 24: "p", 32: "p", 44: "p"}),
        ("After a pause, the player runs into the ghost", 90, {14: "p", 24: "p", 28: right}),
        ("The pause lasts ten seconds", 640, {18: "p", 618: "p"}),
    ]
    for title, ticks, keys in games:
        yield script(title, ticks, {0: "start", **keys})
    presses = dict.fromkeys(rng.sample(range(11, 40), 6), "p")
    yield script("P is pressed six times", 100, {0: "start", **presses})


def screen_of(state: GameState) -> str:
    """A state's name is up to its author, so go by what kind it is and whether it shows."""
    if isinstance(state, ReadyState | DyingState):
        return "ready" if isinstance(state, ReadyState) else "dying"
    if state.banner:
        return "pause"
    return "play" if isinstance(state, PlayState) else "a state with no banner"


def run(answer: Any, case: Case) -> list[Frame]:
    rules = CLASSIC.but(play_state=lambda: fresh(answer, "update"), ready_state=ShortReadyState)
    return film(Game(case.maze, rules), case, screen_of)


RESUME = "game.change_state(game.rules.play_state())"
PAUSE = "game.change_state(PauseState())"
IF_P = 'if key == "p":\n            '
STEERS = "\n    def on_steer(self, game, direction):\n        game.world.steer(direction)\n"

EXERCISE = game_state(
    "A pause state",
    PausablePlayState,
    starter='''
        class PauseState(GameState):
            banner = "PAUSED"
            ...  # the way out


        class PausablePlayState(PlayState):
            """Play as usual, until "p" is pressed."""

            ...  # the way in
    ''',
    hints=[
        "Each class needs one method, `on_key(self, game, key)`. You need no code to stop the "
        "world: only `PlayState.update` ever ticks it.",
        'In both, test `key == "p"` and call `game.change_state(...)` with a new state object.',
        "The way in changes to `PauseState()`. The way out changes to `game.rules.play_state()`.",
    ],
    mistakes={
        "pauses only once | game.rules.play_state() -> PlayState()": """
            You come back to a plain `PlayState`, which does not hear P. Ask the rules who plays
            that role: `game.rules.play_state()`.""",
        "no way out | game.change_state(game.rules.play_state()) -> pass": """
            The pause never ends. While it lasts, keys go to `PauseState` and nowhere else, so it
            needs an `on_key` of its own.""",
        "no way in | game.change_state(PauseState()) -> pass": """
            P does nothing. `PausablePlayState` needs an `on_key` that calls
            `game.change_state(...)`. The key arrives as a small `"p"`.""",
        mistake("any key pauses", Edit(IF_P + PAUSE, PAUSE)): """
            `on_key` hears every key that does not steer. Test which one it was.""",
        mistake("any key resumes", Edit(IF_P + RESUME, RESUME)): """
            Any key ends your pause. `PauseState.on_key` has to test the key too.""",
        "the world plays on | PauseState(GameState) -> PauseState(PlayState)": """
            The banner is up, but the world goes on ticking. A `PauseState` that inherits from
            `PlayState` inherits its `update`. Inherit from `GameState`, which does nothing.""",
        mistake("steering while paused", Edit('"PAUSED"\n', '"PAUSED"\n' + STEERS)): """
            The player can be turned while time stands still. Leave `on_steer` as `GameState` has
            it.""",
        "back to ready | rules.play_state() -> rules.ready_state()": """
            You come back through READY!, but the pause should hand straight over to play.""",
    },
)
