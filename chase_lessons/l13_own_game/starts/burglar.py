"""A maze game with a theme, a key, a door and a power-up."""

import random

from chase import CLASSIC, Game, Maze, Picture, Sound
from chase.extras import ExtraRule

# A line that starts with ! gives a letter of our own its meaning.
MANSION = Maze.parse("""
!K key
!D door
!M milk
!L heart
###################
#o......#b#......K#
#.##.##.#.#.##.##.#
#.................#
#.##.#.#####.#.##.#
#....#.#.L.#.#....#
##.#.#.#...#.#.#.##
#..#...##D##...#..#
#.####.......####.#
#....M.##.##.....p#
#.##.#...P...#.##.#
#......##.##.....o#
###################
""")

# Each letter is a pixel: o is orange, w white, k black, and so on. A full stop is clear.
CAT = """
    .....o..o.
    o....oooo.
    o....okoko
    o....ooopo
    .oooooww..
    .onononw..
    .ooooooo..
"""
DOG = """
    .....nnn..
    .....nxkx.
    x....nxxxk
    .xxxxrxxw.
    .xxxxxr...
    .xxxxxx...
    .xxxxxx...
"""
LEGS = [".w.w..w.w.", "..ww..ww.."]
BRICKS = """
    xxxkxxxx
    xxxkxxxx
    xxxkxxxx
    kkkkkkkk
    xxxxxxxk
    xxxxxxxk
    xxxxxxxk
    kkkkkkkk
"""
COIN = """
    .yyy.
    ywyyo
    yyyyo
    yyyyo
    .ooo.
"""
BONE = """
    ww....ww
    .wwwwww.
    ww....ww
"""
KEY = """
    yyy.....
    y.yyyyyy
    yyy..y.y
"""
DOOR = """
    .nnnnnn.
    nnonnonn
    nnonnonn
    nnonnonn
    nnonnoyn
    nnonnonn
    nnonnonn
    nnonnonn
"""
MILK = """
    .bb.
    .ww.
    wwww
    wccw
    wccw
    wwww
"""
HEART = """
    .rr.rr.
    rprrrrr
    rrrrrrr
    .rrrrr.
    ..rrr..
    ...r...
"""


def walking(body, color="white"):
    """Two frames: the same body, on different legs."""
    return Picture([f"{body}    {legs}" for legs in LEGS], colors={"x": color})


class Treats(ExtraRule):
    """The player takes a thing by walking onto it. This says what each one does."""

    def on_event(self, world, event):
        if event.kind == "milk":
            world.player.set_speed(10, seconds=6)
        if event.kind == "heart":
            world.add_lives(1)


RULES = CLASSIC.but(
    title="Cat Burglar",
    instructions="Steal every coin. The key opens the vault, milk makes you quick, "
    "and a bone sends the dogs running.",
    player_speed=6,
    ghost_speed=4.5,
    frightened_speed=3,
    last_level=1,
    extras=[Treats()],
    locks={"door": "key"},
    names={"player": "Mog", "blinky": "Rex", "pinky": "Fifi"},
    art={
        "player": walking(CAT),
        "blinky": walking(DOG, "tan"),
        "pinky": walking(DOG, "white"),
        "frightened": walking(DOG, "royalblue"),
        "wall": Picture(BRICKS, colors={"x": "#5a3550"}),
        "background": "#1c1426",
        "title": "#1c1426e8",
        "dot": Picture(COIN, size=0.7),
        "pellet": BONE,
        "key": KEY,
        "door": DOOR,
        "milk": MILK,
        "heart": HEART,
    },
    sounds={
        "ready": Sound("E3 . G3 . A#3 B3 - . G3 E3 -", voice="triangle"),
        "dot": Sound("B5", voice="sine", beat=0.05),
        "milk": "jump",
        "door": "open",
    },
)


def make_game():
    return Game(MANSION, RULES, seed=random.randrange(1_000_000))
