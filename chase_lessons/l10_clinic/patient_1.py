"""Lesson 10: a player who forgets a key at the first cell where it is of no use."""

from chase import Direction
from chase.actors import Player
from chase.course import Cases, Edit, mistake
from .._handing_on import as_parent
from .._kit import Random, small_maze
from ._patients import Fitting, patient_exercise, random_keys, scenario

UP, LEFT, DOWN, RIGHT = Direction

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
        maze = small_maze(rng, 11, 7, tunnels=1)
        yield scenario("Keys at random", maze, 90, random_keys(rng, 90), player_speed=11)


EXERCISE = patient_exercise(
    title="Patient 1",
    starter="""
        class Part1(Player):
            def choose_direction(self):
                exits = self.maze.exits(self.cell)
                turn = self.wanted
                self.wanted = None
                if turn in exits:
                    return turn
                if self.heading in exits:
                    return self.heading
                return None
    """,
    run=Fitting("make_player"),
    hand_on=as_parent,
    hints=[
        "`choose_direction` is called at every cell, not only at junctions. What is `self.wanted` "
        "after a call in the middle of a corridor?",
        "A key should be crossed off when it has been used, and only then.",
        "Move `self.wanted = None` inside `if turn in exits:`, above its `return`.",
    ],
    mistakes=[
        mistake(
            "a longer memory",
            Edit(
                "        if self.heading in",
                "        self.misses = getattr(self, 'misses', 0) + 1 if turn else 0\n"
                "        if self.misses > 3:\n            self.wanted = None\n"
                "        if self.heading in",
            ),
        ).says(
            "That hides the symptom: a key lasts longer, but one pressed earlier still is lost. "
            "Keep it until it is used, however long that takes.",
            sign=lambda case, got, right: case.title == "Up is pressed very early",
        ),
        mistake(
            "stops to wait", Edit("if self.heading in", "if turn is None and self.heading in")
        ).says(
            "Now the player stands still when the wanted way is shut. It should carry straight "
            "on, and try the key again at the next cell."
        ),
        mistake(
            "still forgets",
            Edit(
                "        if self.heading in",
                "        self.wanted = None\n        if self.heading in",
            ),
        ).says("The key is still thrown away at a cell where it cannot be used."),
    ],
)
