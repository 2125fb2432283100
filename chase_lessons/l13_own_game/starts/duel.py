"""A game for two at one keyboard. One eats, and the other is a ghost."""

import random

from chase import CLASSIC, Cell, Game, Maze, Picture, Sound
from chase.extras import ExtraRule, Item
from chase.game_states import GameOverState, WonState

POND = Maze.parse("""
#################
#o.....#b#.....o#
#.##.#.#.#.#.##.#
#....#.....#....#
##.#.###.###.#.##
...#.........#...
##.#.#.###.#.#.##
#....#..P..#....#
#.####.#.#.####.#
#...............#
#################
""")

FISH = """
    ....oo...
    {0}..oooo..
    ooooowko.
    .oooooooo
    ooooooo..
    {0}..ooo...
"""
PIKE = """
    ....xx.....
    x..xxxxxx..
    xxxxxxxykxx
    .xxxxxxw.w.
    xxxwwwxxxx.
    x...x......
"""
BUBBLE = """
    .ccc.
    cw..c
    c...c
    c...c
    .ccc.
"""
DASH = Sound("C4>C6", voice="sine", beat=0.25)


class Dash(ExtraRule):
    """Space gives the fish a burst of speed. Then it needs five seconds of rest."""

    def __init__(self):
        self.rest = 0

    def on_key(self, world, key):
        if key == "space" and self.rest == 0:
            world.player.set_speed(12, seconds=0.8)
            self.rest = 5 * 60
            DASH.play()

    def on_tick(self, world):
        self.rest = max(0, self.rest - 1)

    def items(self, world):
        words = f"dash in {self.rest // 60 + 1}" if self.rest else "dash ready"
        return [Item(Cell(8, 10), "sign", words)]


class FishWins(WonState):
    banner = "THE FISH WINS!"


class PikeWins(GameOverState):
    banner = "THE PIKE WINS!"


RULES = CLASSIC.but(
    title="Pond Duel",
    instructions="The fish has the arrows, and Space to dash. It wins by eating everything.\n"
    "The pike has W, A, S and D. It wins by catching the fish three times.",
    second_player="blinky",  # or "eater", to play on the same side
    uses_keys=["space"],
    extras=[Dash()],
    player_speed=6,
    ghost_speed=6,
    fright_seconds=4,
    last_level=1,
    won_state=FishWins,
    game_over_state=PikeWins,
    names={"player": "Fish", "blinky": "Pike"},
    art={
        "player": Picture([FISH.format("o"), FISH.format(".")], facing="turn"),
        "blinky": Picture(PIKE, colors={"x": "yellowgreen"}, facing="turn", size=1.2),
        "frightened": Picture(PIKE, colors={"x": "slateblue"}, facing="turn"),
        "wall": "mediumseagreen",
        "background": "#06283d",
        "dot": "lightblue",
        "pellet": BUBBLE,
    },
    sounds={"dot": Sound("E5>A5", voice="sine", beat=0.05), "caught": "boom"},
)


def make_game():
    return Game(POND, RULES, seed=random.randrange(1_000_000))
