"""Two games as students might write them: one on our engine, and one all their own."""

import io

from PIL import Image

NEWER = [  # than the page's Python
    "lazy import json",
    "[*row for row in []]",
    "{**row for row in []}",
    "frozendict()",
    "import math; math.fmax(1, 2)",
    "import math.integer",
    "from math.integer import gcd",
    "from typing import TypeForm",
]
FILES = {
    "my game/haunt.py": """\
import random

from chase import CLASSIC, Game, Maze
from chase.view.shapes import Rect

from parts.ghosts import Lurker

RULES = CLASSIC.but(
    blinky=Lurker(),
    title="</script><b>Haunt</b>",
    author="Class <2b>",
    instructions="Eat & run. <i>$5</i>",
    art={"player": "#00ff88", "blinky": [Rect(-0.5, -0.5, 1, 1, "#ff00ff")]},
)


def later():
    return Maze.load("later.txt")


def make_game():
    random.seed()
    return Game([Maze.load("pocket"), Maze.load("../shared/hall.txt")], RULES)


if __name__ == "__main__":
    from chase.view import play
""",
    "my game/parts/ghosts.py": """\
import random

FAIL_AT = None


class Lurker:
    def choose_target(self, ghost, world):
        if FAIL_AT and world.ticks > FAIL_AT:
            return world.plaeyr
        return (random.randrange(15), world.random.randrange(11))
""",
    "my game/later.txt": "#####\n#P..#\n#####\n",
    "shared/hall.txt": "\ufeff#########\r\n#P.....b#\r\n#########\r\n",
    "my game/diary.txt": "private",
    "my game/unused.py": "SECRET = 1",
}

OWN = """\
import random

from chase.view.shapes import Circle, Rect


class Corridor:
    def __init__(self):
        self.x, self.way, self.ticks, self.ghost = 3, 0, 0, 9
        self.dots, self.score, self.lives = {1, 2, 4}, 0, 1
        self.over = self.won = False

    def steer(self, direction):
        self.way = direction.dx

    def tick(self):
        self.ticks += 1
        if self.ticks % 10 == 0:
            self.x = min(max(self.x + self.way, 0), 9)
            self.score += 10 * (self.x in self.dots)
            self.dots.discard(self.x)
        if self.ticks % 40 == 0:
            self.ghost -= random.choice([0, 1])
        self.won, self.over = not self.dots, self.ghost <= self.x

    def shapes(self):
        dots = [Circle(x, 0, 0.1, "white") for x in self.dots]
        actors = [Circle(self.x, 0, 0.4, "#ffd933"), Circle(self.ghost, 0, 0.4, "red")]
        return [Rect(-0.5, -0.5, 10, 1, "navy"), *dots, *actors]


def make_game():
    return Corridor()
"""


def png(color):
    Image.new("RGB", (4, 4), color).save(data := io.BytesIO(), "png")
    return data.getvalue()


def write(folder, files=FILES):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / next(iter(files))


def own_game(*changes):
    """The `make_game` of OWN, with some of its text replaced."""
    names, text = {"__name__": "student"}, OWN
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    exec(compile(text, "corridor.py", "exec"), names)
    return names["make_game"]
