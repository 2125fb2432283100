"""The game in a published page, with no page."""

import json

import pytest

from chase import Game, Maze
from chase.game_states import GameOverState, PlayState
from chase.view.page.session import Session
from tests.course.publishing.games import own_game


def tell(session, *calls):
    for call in calls:
        report, _ = json.loads(session.do(*call))
        assert not report["error"]
    return report


@pytest.mark.parametrize("make_game", [lambda: Game(Maze.load("pocket")), own_game()])
def test_undo_goes_round_every_recording_that_was_set_aside_and_no_empty_one(make_game):
    session = Session()
    session.begin(make_game())
    assert not tell(session, ["restart"], ["undo"])["undo"]
    tell(session, ["play"], ["tick", 100], ["seek", 60], ["play"], ["tick", 10])
    tell(session, ["restart"], ["restart"])
    assert [tell(session, ["undo"])["ticks"][2] for _ in range(4)] == [70, 100, 70, 100]
    tell(session, ["restart"], ["play"], ["tick", 5])
    assert [tell(session, ["undo"])["ticks"][2] for _ in range(4)] == [100, 70, 5, 100]


@pytest.mark.parametrize("shared", [False, True])
def test_each_game_has_other_luck_and_yet_rewinds_exactly(shared):
    make_game = own_game("random.choice([0, 1])", "random.random() / 9")
    session, same, games = Session(), make_game(), []
    session.make_game = (lambda: same) if shared else make_game
    for _ in range(2):
        tell(session, ["restart"], ["play"])
        assert session.head.subject.game.ghost == 9
        tell(session, ["tick", 50])
        games.append(session.head.subject.game.ghost)
        tell(session, ["tick", 100], ["seek", 50])
        assert session.head.subject.game.ghost == games[-1]
    tell(session, ["undo"], ["seek", 50])
    assert session.head.subject.game.ghost == games[0] != games[1]


def test_playing_again_makes_a_new_game_unless_the_last_state_has_its_own_answer():
    class Continue(GameOverState):
        def on_start(self, game):
            game.change_state(PlayState())

    session = Session()
    session.make_game = lambda: Game(Maze.load("pocket"))
    for last, is_the_same in [(GameOverState, False), (Continue, True)]:
        tell(session, ["restart"], ["play"], ["tick", 5])
        (game := session.timeline.subject).change_state(last())
        assert not tell(session, ["play"])["over"]
        assert (session.timeline.subject is game) == is_the_same
