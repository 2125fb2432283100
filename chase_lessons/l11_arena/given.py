"""Lesson 11: what several sittings need."""

from chase import CLASSIC, Maze, World
from .._kit import NAMES, Any

TERMS: dict[str, Any] = {"one_life": True, "max_seconds": 30, "slips": 0.04}
turbo = CLASSIC.but(ghost_speed=11)


def all_four(team: Any) -> Any:
    """The classic rules, with a new object of this class for each ghost."""
    return CLASSIC.but(**{name: team() for name in NAMES})


def corridor(steps: int, speed: float) -> World:
    row = "#P" + "." * (steps - 1) + "b#"
    wall = "#" * len(row)
    return World(Maze.parse(f"{wall}\n{row}\n{wall}"), CLASSIC.but(ghost_speed=speed))


def seconds_to_catch(steps: int, speed: float) -> float:
    game = corridor(steps, speed)
    while not game.caught:
        game.tick()
    return game.ticks / 60
