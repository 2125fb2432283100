"""Seeded games boiled down to digests, to show that a change leaves every tick as it was.

`python -m tests.world.digests SEEDS` prints them as JSON. It uses public names alone, so it runs
against any release.
"""

import hashlib
import json
import sys
from random import Random

from chase import ARCADE, CLASSIC, FIELD, Direction, Game, Maze
from chase.bots import Autopilot, CautiousBot
from chase.crowd import Crowd
from chase.crowd_rules import reserve
from chase.generate import generate_maze
from chase.replay import Timeline
from chase.routing import ShortestPath


class NearestFood:
    """Its ties go by the order of a set, and it has a memory."""

    asked = 0

    def choose_target(self, ghost, world):
        self.asked += 1
        food = world.dots | world.pellets if self.asked % 3 else world.dots or world.pellets
        return min(food, key=lambda cell: abs(cell.x - ghost.cell.x))


RULES = {
    "classic": CLASSIC,
    "field": FIELD,
    "arcade": ARCADE,
    "own": FIELD.but(blinky=NearestFood(), routing=ShortestPath(), lives=99),
}


def maze_for(seed):
    if seed % 2:
        return generate_maze(seed, 15, 11, tunnels=2, mud=0.15, ghosts=5, house=seed % 4 == 1)
    return Maze.load("pocket" if seed % 4 else "classic")


def seen(game):
    world = game.world
    actors = [(a.cell, a.target_cell, a.progress) for a in [world.player, *world.ghosts]]
    choices = [ghost.last_decision for ghost in world.ghosts]
    why = [(str(c), c.working) for c in choices if c and c.tick == world.ticks]
    return game.score, game.lives, game.state.name, actors, [g.mode for g in world.ghosts], why


def digest(frames):
    return hashlib.sha256(repr(list(frames)).encode()).hexdigest()[:16]


def played(rules, seed, ticks):
    """A bot plays, with a random key now and then, and starts again when the game is over."""
    timeline, keys = Timeline(Game(maze_for(seed), rules, seed)), Random(seed)
    pilot = Autopilot(CautiousBot())
    for _ in range(ticks):
        if timeline.subject.awaits_start:
            timeline.start()
        if keys.random() < 0.01:
            timeline.steer(keys.choice(list(Direction)))
        elif timeline.subject.world.ticks:
            timeline.follow(pilot)
        timeline.tick()
    return timeline


def crowd_frames(seed):
    crowd, keys = Crowd(maze_for(seed), rule=reserve), Random(seed)
    for _ in range(15):
        crowd.steer(keys.choice(list(Direction)))
        crowd.tick(20)
        yield [(round(x, 6), round(y, 6)) for x, y in (w.position for w in crowd.walkers)]


def digests(seed, ticks=1200):
    found = {"crowd": digest(crowd_frames(seed))}
    for name, rules in RULES.items():
        timeline = played(rules, seed, ticks)
        found[name] = digest(map(seen, timeline.replay()))
        other = timeline.what_if(ticks - 500, pinky=rules.inky, ghost_speed=8)
        found[f"{name}, what if"] = digest(map(seen, other.replay(ticks - 500)))
    return found


if __name__ == "__main__":
    print(json.dumps({seed: digests(seed) for seed in range(int(sys.argv[1]))}, indent=1))
