"""Each sample holds two games in a row against a ghost with a memory."""

import json

import pytest

from chase.replay import Timeline
from tests.helpers import CHECKOUT
from tests.replay.test_replay import Remembers, seen


@pytest.mark.parametrize(
    ("name", "outlives_the_game"), [("replay-v1-memory.json", True), ("replay-v3.json", False)]
)
def test_a_replay_plays_as_it_was_recorded_and_saves_again(name, outlives_the_game, tmp_path):
    timeline = Timeline.load(CHECKOUT / "tests" / "samples" / name, [Remembers])
    (over, *_) = [moment.tick for moment in timeline.moments if moment.after == "game over"]
    assert timeline.at(over).world.ghost("blinky").targeting.trail
    assert bool(timeline.at(over + 5).world.ghost("blinky").targeting.trail) is outlives_the_game
    timeline.save(path := tmp_path / "again.json")
    assert json.loads(path.read_text("utf-8"))["version"] == 3
    assert seen(Timeline.load(path, [Remembers]).subject) == seen(timeline.subject)
