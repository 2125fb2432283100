"""Lesson 10: a player who tells the world where it is drawn, and not where it has arrived."""

from chase import Cell, Direction
from chase.actors import Player
from chase.course import Cases, Edit, mistake
from .._handing_on import as_parent
from .._kit import Random, small_maze
from ._patients import Fitting, patient_exercise, random_keys, scenario

REPORTED = """
    ###########
    #b........#
    #.#######.#
    #...o...P.#
    ###########
"""
CORRIDOR = "#######\n#..o.P#\n#######"


class Part3(Player):
    def where(self) -> Cell:
        return self.cell

    def update(self) -> None:
        before = self.where()
        self.move(self.rules.player_speed)
        if self.where() != before:
            self.world.player_arrived(self.where())

    def on_arrive(self) -> None:
        """Nothing to do: `update` tells the world."""


def cases(rng: Random) -> Cases:
    yield scenario("The reported game", REPORTED, 48, {26: Direction.RIGHT})
    yield scenario("Turning back at the last moment", CORRIDOR, 24, {15: Direction.RIGHT})
    for _ in range(4):
        maze = small_maze(rng, 9, 7, tunnels=1, pellets=2)
        yield scenario("Keys at random", maze, 90, random_keys(rng, 90), player_speed=11)


EXERCISE = patient_exercise(
    title="Patient 3",
    starter='''
        class Part3(Player):
            def where(self):
                x, y = self.position
                return Cell(int(x), int(y))

            def update(self):
                before = self.where()
                self.move(self.rules.player_speed)
                if self.where() != before:
                    self.world.player_arrived(self.where())

            def on_arrive(self):
                """Nothing to do: `update` tells the world."""
    ''',
    run=Fitting("make_player"),
    hand_on=as_parent,
    hints=[
        "On tick 25 the player is drawn at x = 4.875. What does `where` return, and has the "
        "player been there?",
        "No way of rounding `position` tells you which cell was reached last: at 4.875 that may "
        "be 4 or 5. The player already keeps the answer, so `where` can return `self.cell`.",
    ],
    mistakes=[
        mistake(
            "rounded", Edit("return self.cell", "return Cell(*map(round, self.position))")
        ).says(
            "That hides the symptom: the player now eats from half a cell away. `position` is for "
            "drawing, however it is rounded. Which attribute holds the cell that was reached?"
        ),
        mistake("the cell ahead", Edit("return self.cell", "return self.target_cell")).says(
            "`target_cell` is where the player is going, and it may yet turn back."
        ),
        mistake(
            "drawn on its cell",
            Edit(
                "    def where", "    position = property(lambda self: self.cell)\n\n    def where"
            ),
        ).says(
            "That hides the symptom by making the picture wrong too: the player jumps from cell "
            "to cell. Leave `position` alone, and keep it away from the rules."
        ),
        mistake(
            "told twice",
            Edit(
                *("return self.cell", "return Cell(*map(int, self.position))"),
                '"""Nothing to do: `update` tells the world."""',
                "self.world.player_arrived(self.cell)",
            ),
        ).says(
            "Food still goes too soon: `update` still tells the world what `where` says, and "
            "`where` still goes by `position`."
        ),
        mistake("eats nothing", Edit("self.world.player_arrived(self.where())", "pass")).says(
            "Now nothing is ever eaten. The world must still hear of each cell that is reached, "
            "through `self.world.player_arrived`."
        ),
    ],
)
