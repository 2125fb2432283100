"""Lesson 02: remember a turn until it can be taken."""

from chase import Direction, Maze
from chase.actors import Player
from chase.course import Case, Cases, Edit, mistake
from .._kit import DOWN, LEFT, RIGHT, UP, Random, small_maze
from ._movers import Moment, journey, player


class BufferedPlayer(Player):
    wanted: Direction | None = None  # the last direction asked for

    def steer(self, direction: Direction) -> None:
        """A key was pressed."""
        # answer
        self.wanted = direction
        if direction == self.heading.opposite:
            self.reverse()

    def choose_direction(self) -> Direction | None:
        """Which way to leave `self.cell`, or None to stand still."""
        # answer: and here
        exits = self.maze.exits(self.cell)
        if self.wanted in exits:
            return self.wanted
        if self.heading in exits:
            return self.heading
        return None


def cases(rng: Random) -> Cases:
    for title, ticks, keys in [
        ("Up is pressed just before the junction", 16, {10: UP}),
        ("Up is pressed well before the junction", 18, {2: UP}),
        ("No key is pressed", 28, {}),
        ("Right is pressed between two cells", 12, {6: RIGHT}),
        ("Up is pressed, and then down", 18, {2: UP, 6: DOWN}),
        ("Up is pressed, and then left", 18, {2: UP, 6: LEFT}),
        ("Down is pressed past the junction, and then right", 28, {14: DOWN, 17: RIGHT}),
        ("Right is pressed while standing at a wall", 32, {24: RIGHT}),
    ]:
        maze = Maze.parse("########\n###.####\n#.....P#\n###.####\n########")
        yield journey(title, maze, ticks, keys, speed=15)
    for _ in range(4):
        keys = {tick: rng.choice(list(Direction)) for tick in rng.sample(range(1, 90), 8)}
        yield journey("Eight keys at random", small_maze(rng, 9, 7, tunnels=1), 90, keys, speed=11)


def slips(case: Case, got: list[Moment], right: list[Moment]) -> bool:
    """Is the first wrong place a sideways slip, on the very tick after a key?"""
    tick = next(n for n, moment in enumerate(got) if moment != right[n])
    (x0, y0), (x1, y1) = got[tick - 1].position, got[tick].position
    return tick - 1 in case.keys and x0 != x1 and y0 != y1


FIRST_KEY = "if self.wanted in (None, self.heading): self.wanted = direction"
NOT_IF_BACK = "if direction != self.heading.opposite: self.wanted = direction"


EXERCISE = player(
    "The buffered turn",
    BufferedPlayer,
    equivalents=["chase.actors:Player.steer", "chase.actors:Player.choose_direction"],
    hints=[
        "`steer` only takes a note, in `self.wanted`. `choose_direction` reads the note, maybe "
        "many ticks later. Turning round is the one thing that `steer` does at once.",
        "In `steer`: `if direction == self.heading.opposite: self.reverse()`, as well as the note.",
        "In `choose_direction`, get `exits = self.maze.exits(self.cell)`. Return `self.wanted` if "
        "it is in there, or else `self.heading` if that is, or else `None`.",
    ],
    mistakes={
        mistake(
            "turns between cells | wanted = dir -> wanted = self.heading = dir", sign=slips
        ): """
            Your player changes `heading` the moment a key is pressed, and leaves the corridor. Only
            take a note in `steer`; the game sets `heading` from `choose_direction`.""",
        "the key is never used | self.wanted = direction -> wanted = direction": """
            Your player never takes a turning. `steer` has to store the key as `self.wanted`, with
            the `self.`, and `choose_direction` has to look at it.""",
        "forgotten at the first wall | return self.h -> self.wanted = None; return self.h": """
            The turn works only if it is pressed during the very last step. Keep `wanted` when it
            cannot be taken yet.""",
        "stops to wait | if self.heading -> if self.wanted is None and self.heading": """
            Your player stops when the wanted way is shut. It should carry straight on, and try
            again at the next cell.""",
        "straight on first | wanted in exits -> wanted in exits and self.heading not in exits": """
            Your player turns only when it meets a wall. Try `wanted` before `heading`.""",
        "no turning round | self.reverse() -> pass": """
            Your player goes on to the next cell before it turns round. The way back is always open,
            so `steer` can call `self.reverse()` at once.""",
        mistake("the first key wins", Edit("self.wanted = direction", FIRST_KEY)): """
            A second key is ignored while the first is waiting. The newest should replace it.""",
        mistake("an old wish survives", Edit("self.wanted = direction", NOT_IF_BACK)): """
            After turning round, your player still obeys an older key. Store every key in `wanted`,
            the one that turns it round too.""",
        mistake("into a wall | return None -> return self.heading", sign="returned Direction."): """
            You choose a way that is shut. Test both `wanted` and `heading` against
            `self.maze.exits(self.cell)`, and return `None` if neither is there.""",
    },
)
