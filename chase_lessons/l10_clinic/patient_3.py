"""Lesson 10: a player who tells the world where it is drawn, and not where it has arrived."""

from chase import Cell, Direction
from chase.actors import Player
from chase.course import Cases, Edit, mistake
from .._kit import Random, small_maze
from ._patients import at_random, patient, scenario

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
        yield at_random(rng, small_maze(rng, 9, 7, tunnels=1, pellets=2), 90, player_speed=11)


BROKEN = ("return self.cell", "x, y = self.position\n        return Cell(int(x), int(y))")
TELLING = ('world."""', 'world."""\n        self.world.player_arrived(self.cell)')


EXERCISE = patient(
    "Patient 3",
    Part3,
    role="make_player",
    starter=Edit(*BROKEN),
    hints=[
        "On tick 25 the player is drawn at x = 4.875. What does `where` return, and has the "
        "player been there?",
        "No way of rounding `position` tells you which cell was reached last: at 4.875 that may "
        "be 4 or 5. The player already keeps the answer, so `where` can return `self.cell`.",
    ],
    mistakes={
        "rounded | return self.cell -> return Cell(*map(round, self.position))": """
            That hides the symptom: the player now eats from half a cell away. `position` is for
            drawing, however it is rounded. Which attribute holds the cell that was reached?""",
        "the cell ahead | return self.cell -> return self.target_cell": """
            The player eats in `target_cell`, where it is only going, and it may yet turn back.""",
        "drawn on its cell | (Player): -> (Player):\n    position = property(lambda p: p.cell)": """
            That hides the symptom by making the picture wrong too: the player jumps from cell to
            cell. Leave `position` alone, and keep it away from the rules.""",
        mistake("told twice", Edit(*BROKEN, *TELLING)): """
            Food still goes too soon. Does `update` still tell the world what `where` says, and does
            `where` still go by `position`?""",
        "eats nothing | self.world.player_arrived(self.where()) -> pass": """
            Now nothing is ever eaten. The world must still hear of each cell that is reached,
            through `self.world.player_arrived`.""",
    },
)
