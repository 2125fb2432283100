import pytest

from chase.replay.closures import copy_with_closures
from chase.replay.own import OwnTimeline


def bonus(points):
    return lambda: points


SMALL = bonus(1)


class Coins:
    def __init__(self):
        self.score, self.purse, self.bonus = 0, [], SMALL
        self.effects = [lambda: self.add(10), lambda purse=self.purse: purse.append("coin")]

    def add(self, points):
        self.score += points

    def tick(self):
        for effect in self.effects:
            effect()

    def steer(self, direction):
        pass

    def shapes(self):
        return []


def test_a_game_that_keeps_lambdas_about_itself_is_looked_back_at_and_rewound():
    game = Coins()
    timeline = OwnTimeline(game)
    timeline.tick(4)
    assert [then.game.score for then in timeline.replay()] == [0, 10, 20, 30, 40]
    assert (game.score, len(game.purse)) == (40, 4)

    timeline.rewind(1)
    timeline.tick()
    assert (game.score, len(game.purse)) == (20, 2)
    assert game.bonus is SMALL


def test_a_lambda_in_an_attribute_or_in_a_pair_belongs_to_the_copy():
    game = Coins()
    game.read, game.timers = lambda: game.score, {"soon": [(60, lambda: game.add(5))]}
    twin = copy_with_closures(game)
    twin.timers["soon"][0][1]()
    assert (game.read(), twin.read()) == (0, 5)


def test_a_key_that_failed_half_way_is_not_pressed_again():
    class Clumsy(Coins):
        def press(self, key):
            self.score += 1
            raise KeyError(key)

    timeline = OwnTimeline(Clumsy())
    timeline.tick()
    with pytest.raises(KeyError):
        timeline.press("x")
    timeline.tick(2)
    assert [then.game.score for then in timeline.copy().replay()] == [0, 10, 21, 31]
