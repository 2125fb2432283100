"""A game with no maze: hold the arrows to fly, and press Space to fire."""

import math
import random

from chase import Picture, Sound
from chase.view.shapes import Circle, Rect

WIDTH, HEIGHT = 16, 12
HULL = """
    ...rr......
    ....rww....
    {0}swwwccwr.
    {1}swwwccwrr
    {0}swwwwwwr.
    ....rww....
    ...rr......
"""
SHIP = Picture([HULL.format("..", ".y"), HULL.format(".o", "oy")], size=1.5, facing="turn")
STONE = """
    ..ssss..
    .sswsss.
    sswssxss
    sssssxxs
    sxxsssss
    sxssssxs
    .ssssxx.
    ..sxxx..
"""
ROCK = Picture(STONE, colors={"x": "slategray"}, size=1.2, facing="turn")
LASER, HIT, BOOM = Sound("laser"), Sound("hit"), Sound("boom")
FANFARE = Sound("G4 C5 E5 G5 - E5 G5 - -", beat=0.12)


class Thing:
    """A rock or a shot. It moves down by `speed` cells on each tick."""

    def __init__(self, x, y, speed):
        self.x, self.y, self.speed = x, y, speed

    def is_near(self, x, y):
        return math.dist((self.x, self.y), (x, y)) < 0.8


class Rocket:
    title = "Rock Storm"
    instructions = "Hold left or right to fly, and press Space to fire. Break 30 rocks."
    size = (WIDTH, HEIGHT)
    uses_keys = ("left", "right", "space")  # so `self.held` has those of them that are down

    def __init__(self):
        self.x, self.y = WIDTH / 2, HEIGHT - 1.5
        self.rocks, self.shots = [], []
        self.score, self.lives = 0, 3
        self.over, self.won = False, False

    def press(self, key):
        if key == "space" and len(self.shots) < 3:
            self.shots.append(Thing(self.x, self.y - 0.7, -0.3))
            LASER.play()

    def tick(self):
        if "left" in self.held:
            self.x = max(0.3, self.x - 0.15)
        if "right" in self.held:
            self.x = min(WIDTH - 1.3, self.x + 0.15)
        if random.random() < 0.02 + self.score / 1000:
            self.rocks.append(
                Thing(random.uniform(0.5, WIDTH - 1.5), 0, random.uniform(0.03, 0.08))
            )
        for thing in self.rocks + self.shots:
            thing.y += thing.speed
        self.shots = [shot for shot in self.shots if shot.y > -0.3]
        self.rocks = [rock for rock in self.rocks if rock.y < HEIGHT - 1]
        for rock in list(self.rocks):
            self.collide(rock)
        self.over = self.lives <= 0
        if self.score >= 30:
            self.won = True
            FANFARE.play()

    def collide(self, rock):
        hits = [shot for shot in self.shots if rock.is_near(shot.x, shot.y)]
        if hits:
            self.shots.remove(hits[0])
            self.rocks.remove(rock)
            self.score += 1
            HIT.play()
        elif rock.is_near(self.x, self.y):
            self.rocks.remove(rock)
            self.lives -= 1
            BOOM.play()

    def shapes(self):
        sky = Rect(-0.5, -0.5, WIDTH, HEIGHT, "#10163a")
        stars = [Circle(n * n * 0.37 % 15, n * 3.1 % 11, 0.04, "white") for n in range(30)]
        shots = [Rect(shot.x - 0.06, shot.y, 0.12, 0.5, "cyan") for shot in self.shots]
        rocks = [ROCK.at(rock.x, rock.y, (1, rock.y / 4 - 1.5)) for rock in self.rocks]
        return [sky, *stars, *shots, *rocks, SHIP.at(self.x, self.y, (0, -1))]


def make_game():
    return Rocket()
