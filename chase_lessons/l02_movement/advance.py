"""Lesson 02: move along an edge, and carry over what is left."""

from chase import Direction, Maze
from chase.actors import Player
from chase.course import Case, Cases, mistake
from .._kit import Random, small_maze
from ._movers import Moment, journey, player


class SteadyPlayer(Player):
    def advance(self, distance: int) -> None:
        """Go `distance` further. What is left on arrival carries into the next step."""
        self.progress += distance
        if self.progress >= self.length:
            left_over = self.progress - self.length  # now, because arrive() resets both
            self.arrive()
            if self.set_off():
                self.progress = left_over


def cases(rng: Random) -> Cases:
    def corridor(middle: str) -> Maze:
        return Maze.parse(f"#######\n#{middle}#\n#.#####\n#######")

    yield journey("Going left at 24 cells a second", corridor("....P"), 8, speed=24)
    yield journey("Landing exactly on a cell", corridor("....P"), 8, speed=15)
    yield journey("Running into a wall", corridor("....P"), 14, speed=22)
    yield journey("Through mud, where a step is longer", corridor("..~.P"), 14, speed=24)
    yield journey("Round a corner", corridor("..P.."), 7, {1: Direction.DOWN}, speed=23)
    for _ in range(4):
        keys = {tick: rng.choice(list(Direction)) for tick in range(1, 60, 9)}
        speed = rng.randint(7, 29)
        maze = small_maze(rng, 9, 7, tunnels=1, mud=2)
        yield journey(f"Steering at {speed} cells a second", maze, 60, keys, speed)


def on_one_cell(case: Case, got: list[Moment], right: list[Moment]) -> bool:
    return got[-1].position != got[0].position and len({moment.cell for moment in got}) == 1


EXERCISE = player(
    "Advance, with carry-over",
    SteadyPlayer,
    equivalents=["chase.actors:Actor.advance"],
    hints=[
        "Begin with the body of `WastefulPlayer.advance`. How far past the cell has the player "
        "gone, at the moment when it arrives?",
        "Work out `self.progress - self.length` before `self.arrive()`, which resets both.",
        "After arriving: `if self.set_off(): self.progress = left_over`. If it cannot set off, "
        "there is a wall ahead, and what was left over is rightly lost.",
    ],
    mistakes={
        "nothing carried over | self.progress = left_over -> pass": """
            Your player stops dead on each cell and loses the rest of that tick's distance. Work out
            what is left over before `arrive()` resets `progress`, and put it back.""",
        "measured after arriving | = left_over -> -= self.length": """
            Your player jumps backwards on arriving. `arrive()` sets `progress` to 0, so work out
            what is left over before you call it.""",
        "arrives a tick late | >= -> >": """
            When `progress` equals `length` exactly, the player is there. Use `>=`.""",
        "arrives only if exact | >= -> ==": """
            Your player sails past the cell unless it lands on it exactly. Use `>=`.""",
        "carried into a wall | self.set_off() -> self.set_off() or True": """
            What is left over pushes your player into the wall. Carry it over only if `set_off()`
            returns `True`.""",
        "never sets off | if self.set_off(): -> if True:": """
            What is left over goes straight on, even at a corner or a wall. After `arrive()`, call
            `set_off()` to choose the next step, and see what it returns.""",
        "every step the same length | >= self.length -> >= 60_000 | - self.length -> - 60_000": """
            You take every step to be 60,000 long, but one through mud is longer. Use
            `self.length`.""",
        mistake("never arrives | self.progress >= self.length -> False", sign=on_one_cell): """
            Your player's `cell` never changes, so it eats nothing and no wall stops it. Call
            `self.arrive()` when `progress` reaches `length`.""",
    },
)
