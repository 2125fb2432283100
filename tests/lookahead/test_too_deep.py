import pytest

from chase import Maze, World
from chase.guard import Guard, Stopped
from chase.lookahead import Position, SearchBot, minimax
from chase.lookahead.recording import Recorder, TooManyPositions

WORLD = World(Maze.load("classic"))


def score(position):
    return position.score


def going_round(position, depth, evaluate):
    while True:
        evaluate(position.after(position.moves()[0]))


def as_a_bot(search):
    SearchBot(search, 30, score).choose_direction(WORLD, WORLD.player.cell)


def recorded(search):
    Recorder(Position.of(WORLD), most=10**9).run(search, 30, score)


@pytest.mark.parametrize("use", [as_a_bot, recorded])
@pytest.mark.parametrize(
    ("search", "said"), [(minimax, "too deep: at depth 30"), (going_round, "loop never end")]
)
def test_a_search_that_is_stopped_is_called_too_deep_only_if_it_was_getting_on(use, search, said):
    with pytest.raises(Stopped, match=said):
        Guard(0.2).run(use, search)


@pytest.mark.parametrize("search", [minimax, going_round])
def test_so_is_one_that_outgrows_its_recording(search):
    with pytest.raises(TooManyPositions) as caught:
        Recorder(Position.of(WORLD), most=600).run(search, 30, score)
    assert ("too deep" in str(caught.value)) == (search is minimax)
