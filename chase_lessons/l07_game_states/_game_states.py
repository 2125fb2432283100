"""Play a scripted game through a student's game state, and say where it goes astray."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from chase import Direction, Game, Maze
from chase.course import Case, kind
from chase.course.answers import as_maker
from chase.course.drawing import draw_modes
from chase.game_states import GameState
from .._kit import Axes

Key = str | Direction  # "start", another key such as "p", or a direction

# Left of the player is the only dot, and to the right comes a ghost: one key decides the life.
CORRIDOR = "#############\n#.   P     b#\n#############"


class Frame(NamedTuple):
    """A game just after a tick."""

    screen: str
    world_ticks: int
    lives: int
    heading: Direction


def script(title: str, ticks: int, keys: Mapping[int, Key]) -> Case:
    """A game of so many ticks. Each key is pressed when that many have passed."""
    return Case(title, size=ticks, maze=Maze.parse(CORRIDOR), ticks=ticks, keys=dict(keys))


def film(game: Game, case: Case, screen_of: Callable[[GameState], str]) -> list[Frame]:
    frames = []
    for tick in range(case.ticks):
        key = case.keys.get(tick)
        if isinstance(key, Direction):
            game.steer(key)
        elif key == "start":
            game.start()
        elif key:
            game.press(key)
        game.tick()
        world = game.world
        frames.append(Frame(screen_of(game.state), world.ticks, game.lives, world.player.heading))
    return frames


def first_wrong_frame(case: Case, got: list[Frame], right: list[Frame]) -> str | None:
    facts = ("the screen shows", "`game.world.ticks` is", "`game.lives` is", "the player heads")
    for tick, frames in enumerate(zip(got, right, strict=True), 1):
        for fact, yours, truth in zip(facts, *frames, strict=True):
            if yours != truth:
                return f"After tick {tick} of the game, {fact} `{yours}`; it should be `{truth}`."
    return None


def draw_film(ax: Axes, case: Case, frames: list[Frame]) -> None:
    clock = [0, *(frame.world_ticks for frame in frames)]
    rows: dict[str, Sequence[object]] = {
        "game": [frame.screen for frame in frames],
        "world": ["ticks" if clock[n + 1] > clock[n] else "still" for n in range(len(frames))],
        "player": [frame.heading for frame in frames],
    }
    draw_modes(ax, rows)


game_state = kind(judge=first_wrong_frame, draw=draw_film, hand_on=as_maker)
