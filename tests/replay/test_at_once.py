"""A "what if?" acts at once, or is refused with the reason."""

import pytest

from chase import CLASSIC, Direction, Game, Maze, World
from chase.game_states import DyingState, PlayState
from chase.replay import Timeline
from chase.schedule import Phase, Schedule
from chase.states import ChaseState, FrightenedState, InHouseState
from chase.view import what_if

HUNT = CLASSIC.but(schedule=Schedule((), first=Phase.CHASE))
LANE = Maze.parse("####################\n#Po             . b#\n####################")


class Still(ChaseState):
    def speed(self, ghost):
        return 0


class Frozen(PlayState):
    def update(self, game):
        pass


def played(subject, ticks):
    timeline = Timeline(subject)
    timeline.start()
    timeline.tick(ticks)
    return timeline


@pytest.fixture(scope="module")
def game():
    return played(Game(Maze.load("classic"), HUNT), 1500)


def catches(timeline):
    return [moment.tick for moment in timeline.moments if moment.kind == "caught"]


def test_more_lives_are_there_at_once_less_those_that_were_lost(game):
    tick = catches(game)[0] + 5
    other = game.what_if(tick, lives=9)
    assert (game.first_difference(other), other.at(tick).lives) == (tick, 8)
    assert "the lives left are 9 instead of 3" in what_if(game, 10, lives=9).words.value


@pytest.mark.parametrize("change", [{"chase_state": Still}, {"play_state": Frozen}])
def test_a_new_state_takes_over_on_the_next_tick_and_a_replay_holds_that(game, change, tmp_path):
    other = game.what_if(200, **change)
    assert game.first_difference(other) == 201
    other.save(tmp_path / "other.json")
    assert other.first_difference(Timeline.load(tmp_path / "other.json", change.values())) is None


def test_a_state_that_does_the_same_changes_nothing(game):
    class Chasing(ChaseState): ...

    class Waiting(InHouseState): ...

    other = game.what_if(200, chase_state=Chasing, in_house_state=Waiting)
    assert type(other.at(200).world.ghost("clyde").state) is Waiting
    assert game.first_difference(other) is None


@pytest.mark.parametrize(("was", "now"), [(1, 2), (2, 1)])
def test_a_new_wait_in_the_house_is_as_if_it_had_always_been(was, now):
    maze = Maze.load("classic")
    game, always = (played(Game(maze, HUNT.but(house_seconds=n)), 400) for n in (was, now))
    assert game.what_if(150, house_seconds=now).first_difference(always) is None
    assert game.first_difference(always)


def frightened(rules):
    timeline = Timeline(World(LANE, rules))
    timeline.steer(Direction.RIGHT)
    timeline.tick(12)
    timeline.steer(Direction.LEFT)
    timeline.tick(100)
    return timeline


def test_a_fright_that_has_begun_gets_the_new_length():
    other = frightened(HUNT).what_if(30, fright_seconds=3)
    assert other.at(30).ghosts[0].is_frightened
    assert other.subject.ghosts[0].state.ticks_left == (
        frightened(HUNT.but(fright_seconds=3)).subject.ghosts[0].state.ticks_left
    )


def test_what_cannot_act_at_once_is_refused_with_the_reason(game):
    dying = catches(game)[0] + 5
    with pytest.raises(ValueError, match="has lost 1 already"):
        game.what_if(dying, lives=1)
    with pytest.raises(ValueError, match="part of the way through that state"):
        game.what_if(dying, dying_state=type("Other", (DyingState,), {}))
    with pytest.raises(ValueError, match="blinky is part of the way through a fright"):
        frightened(HUNT).what_if(30, frightened_state=type("Other", (FrightenedState,), {}))
    with pytest.raises(ValueError, match="no difference to a World"):
        frightened(HUNT).what_if(30, lives=9)


def test_rules_that_were_changed_by_hand_play_as_they_always_have():
    timeline = played(game := Game(Maze.load("classic"), HUNT), 200)
    game.rules = game.world.rules = HUNT.but(lives=9)
    timeline.tick(5)
    assert timeline.at(203).lives == 3
