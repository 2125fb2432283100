"""Lesson 10: a player who forgets a key at the first cell where it is of no use."""

from chase import Direction
from chase.actors import Player
from chase.course import Cases, Edit, mistake
from .._kit import LEFT, UP, Random, small_maze
from .._signs import only_in
from ._patients import at_random, patient, scenario

REPORTED = """
    #############
    #...........#
    #.###.#####.#
    #.........#.#
    #########.#.#
    #..........P#
    #############
"""
LONG_WAY = "#################\n##.##############\n#..............P#\n#################"


class Part1(Player):
    def choose_direction(self) -> Direction | None:
        exits = self.maze.exits(self.cell)
        turn = self.wanted
        if turn in exits:
            self.wanted = None
            return turn
        if self.heading in exits:
            return self.heading
        return None


def cases(rng: Random) -> Cases:
    yield scenario("The reported game", REPORTED, 88, {12: UP, 28: LEFT, 50: UP})
    yield scenario("Up is pressed very early", LONG_WAY, 210, {2: UP}, player_speed=4)
    yield scenario("No key is pressed", LONG_WAY, 120)
    yield scenario("Up is pressed, and then left", LONG_WAY, 115, {2: UP, 30: LEFT})
    for _ in range(4):
        yield at_random(rng, small_maze(rng, 11, 7, tunnels=1), 90, player_speed=11)


COUNTING = """self.misses = getattr(self, "misses", 0) + 1 if turn else 0
        self.wanted = turn if self.misses <= 3 else None
        if self.heading"""


EXERCISE = patient(
    "Patient 1",
    Part1,
    role="make_player",
    starter=Edit(
        "if turn in exits:\n            self.wanted = None",
        "self.wanted = None\n        if turn in exits:",
    ),
    hints=[
        "`choose_direction` is called at every cell, not only at junctions. What is `self.wanted` "
        "after a call in the middle of a corridor?",
        "A key should be crossed off when it has been used, and only then.",
        "Move `self.wanted = None` inside `if turn in exits:`, above its `return`.",
    ],
    mistakes={
        mistake("a longer memory", Edit("if self.heading", COUNTING), only_in("very early")): """
            A key that is pressed very early is still lost. A longer memory only hides the symptom:
            keep a key until it is used, however long that takes.""",
        "stops to wait | if self.heading -> if turn is None and self.heading": """
            Now the player stands still when the wanted way is shut. It should carry straight on,
            and try the key again at the next cell.""",
        "still forgets | if self.heading -> self.wanted = None\n        if self.heading": """
            The key is still thrown away at a cell where it cannot be used.""",
    },
)
