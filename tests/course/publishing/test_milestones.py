"""Each milestone is reached by a game that earns it, and by no other."""

import random
from importlib import import_module

import pytest

from chase import CLASSIC, FIELD, Direction, Game, Maze
from chase.course.publishing import milestones
from chase.extras import ExtraRule
from chase.replay.own import OwnTimeline
from tests.course.publishing.games import own_game

RING = Maze.parse("#######\n#P....#\n#.###.#\n#..o.b#\n#######")


@pytest.fixture(autouse=True)
def short_tries(monkeypatch):
    module = import_module("chase.course.publishing.milestones")
    monkeypatch.setattr(module, "LONG_GAME", 2400)
    monkeypatch.setattr(module, "SHORT_GAME", 200)
    monkeypatch.setattr(module, "TRIES", 40)


class Bonus(ExtraRule):
    def on_tick(self, world):
        world.score += 1


class Regrow(ExtraRule):
    def on_tick(self, world):
        world.dots.update(world.maze.dots)


def ours(maze=RING, **changes):
    return lambda: Game([maze, maze], CLASSIC.but(**{"extras": [Bonus()], **changes}))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make_game", "missed"),
    [
        (ours(), None),
        (ours(last_level=1), None),
        (own_game(), None),
        (ours(extras=[]), "own"),
        (ours(extras=[Regrow()]), "won"),
        (ours(RING.but(ghost_starts={})), "lost"),
        (lambda: ours(ghost_speed=random.Random().uniform(4, 6))(), "exactly"),
        (own_game("not self.dots,", "False,"), "won"),
        (own_game("self.ghost <= self.x", "False"), "lost"),
    ],
)
def test_a_game_misses_just_the_milestone_that_it_has_not_earned(make_game, missed):
    result = milestones(make_game)
    names = [name.split()[-1] for name, reached in result.reached.items() if not reached]
    assert names == [missed] * bool(missed), result
    assert bool(result) == (missed is None)


class Shy:
    def choose_target(self, ghost, world):
        return (1, 1)


@pytest.mark.slow
def test_a_part_counts_only_if_it_ran():
    with_pinky = Maze.parse(str(RING).replace("b", "p"))
    absent = milestones(lambda: Game([RING, RING], FIELD.but(pinky=Shy())))
    later = milestones(lambda: Game([RING, with_pinky], FIELD.but(pinky=Shy())))
    assert not absent.reached["It has parts of its own"] and "It ran your `Shy`." in repr(later)


def test_a_crash_is_shown_at_the_students_line():
    result = milestones(ours(extras=[type("Bad", (ExtraRule,), {"items": lambda s, w: w.nope})()]))
    assert not any(result.reached.values()) and "w.nope" in repr(result)


def test_a_win_that_the_student_played_counts_where_no_search_finds_one():
    make_game = own_game(
        *("not self.dots,", "self.code == 'abc',"),
        *(
            "    def tick",
            "    code = ''\n    def press(self, key): self.code += key\n    def tick",
        ),
    )
    played = OwnTimeline(make_game())
    played.steer(Direction.LEFT)
    for key in "abc":
        played.press(key)
    played.tick()
    assert not milestones(make_game) and milestones(make_game, played)
    assert not milestones(ours(extras=[Regrow()]), played).reached["It can be won"]
