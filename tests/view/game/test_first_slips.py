"""What a beginner writes in a first game either works, or is answered with what to write."""

import pytest

from chase import CLASSIC, Game, Maze, Picture
from chase.errors import ContractError, MediaError
from chase.guard import describe
from chase.replay.own import OwnGame, OwnTimeline
from chase.view import picture, play
from chase.view.drawing.own_scene import own_scene, room_for
from chase.view.shapes import Lines, Polygon, Text


class Counter:
    size = (6, 4)

    def __init__(self):
        self.count = 0

    def click(self, x, y):
        self.count += 100

    def tick(self):
        self.count += 1

    def shapes(self):
        return [Text(1, 1, self.count)]


def test_a_number_is_shown_as_text():
    game = OwnGame(Counter())
    assert own_scene(game, room_for(game)).layers[0] == (Text(1, 1, "0"),)


@pytest.mark.parametrize("shape", [Lines([(0, 0), (2, 0)], "red"), Polygon([0, 0, 2, 0], "red")])
def test_points_in_the_wrong_brackets_are_refused_at_the_students_method(shape):
    class Drawn(Counter):
        def shapes(self):
            return [shape]

    with pytest.raises(ContractError, match="even for one line") as caught:
        picture(Drawn())
    assert "def shapes" in describe(caught.value)


@pytest.mark.parametrize("heading", ["left", "up", 90])
def test_a_heading_is_no_word_and_no_angle(heading):
    with pytest.raises(MediaError, match=r"like Direction\.LEFT"):
        Picture("🐟").at(0, 0, heading)


def test_art_under_a_ghosts_new_name_is_told_the_key():
    rules = CLASSIC.but(names={"blinky": "Wasp"}, art={"Wasp": "gold"})
    with pytest.raises(ContractError, match="Did you mean 'blinky'"):
        play(Game(Maze.load("pocket"), rules))


def test_a_list_of_frames_in_art_is_an_animation():
    rules = CLASSIC.but(art={"player": ["🐝", "🐞"], "dot": []})
    assert [frame.emoji for frame in rules.art["player"].frames] == ["🐝", "🐞"]
    assert rules.art["dot"] == []


def test_play_asks_for_make_game_to_be_called():
    def make_game():
        return Counter()

    with pytest.raises(TypeError, match=r"write make_game\(\)"):
        play(make_game)


def test_a_game_that_forgot_to_list_its_keys_is_told_to():
    class Holding(Counter):
        def tick(self):
            self.count += "space" in self.held

    class KeysOnly:
        tick, shapes = Holding.tick, Holding.shapes

    with pytest.raises(TypeError, match="uses_keys"):
        play(KeysOnly())
    with pytest.raises(AttributeError) as caught:
        OwnTimeline(Holding()).tick()
    assert "uses_keys" in describe(caught.value)


def test_at_gives_a_copy_of_ones_own_object():
    timeline = OwnTimeline(game := Counter())
    timeline.tick(5)
    timeline.click(0, 0)
    timeline.tick(5)
    assert [timeline.at(tick).count for tick in (0, 5, 6, 10)] == [0, 5, 106, 110]
    timeline.at(10).tick()
    assert game.count == 110
    for go in (timeline.at, timeline.rewind):
        with pytest.raises(ValueError, match="no tick 11: this timeline runs from 0 to 10"):
            go(11)
