import pytest

from chase import CLASSIC, Direction, Game, Maze
from chase.game_states import DyingState, GameOverState, PlayState, ReadyState, TitleState
from chase.ghost import Ghost
from chase.routing import ShortestPath
from chase.targeting import AmbushAhead
from tests.helpers import ticks_until

DOOMED = Maze.parse("#########\n#.b   .P#\n#########")
EASY = Maze.parse("#####\n#..P#\n#####")


def playing(maze):
    game = Game(maze)
    game.start()
    game.tick(120)
    return game


def test_the_title_waits_for_start_and_ready_for_two_seconds():
    game = Game(DOOMED)
    game.tick(500)
    assert isinstance(game.state, TitleState) and (game.lives, game.level, game.score) == (3, 1, 0)
    game.start()
    assert isinstance(game.state, ReadyState)
    assert ticks_until(game, lambda: isinstance(game.state, PlayState)) == 120
    assert game.world.ticks == 0


def test_start_does_nothing_during_play():
    game = playing(DOOMED)
    state = game.state
    game.start()
    assert game.state is state


def test_a_turn_asked_for_during_ready_is_the_first_move():
    game = Game(Maze.parse("#####\n#.P.#\n#####"))
    game.start()
    game.steer(Direction.RIGHT)
    game.tick(121)
    assert game.world.player.target_cell == (3, 1)


def test_after_a_death_all_starts_afresh_but_eaten_dots_stay_eaten():
    game = playing(DOOMED)
    ticks_until(game, lambda: isinstance(game.state, DyingState))
    world, ticks = game.world, game.world.ticks
    assert ticks_until(game, lambda: isinstance(game.state, ReadyState)) == 168
    assert world.ticks == ticks
    world = game.world
    assert (game.lives, game.score, world.dots, world.schedule_ticks) == (2, 10, {(1, 1)}, 0)
    assert (world.player.position, world.ghost("blinky").position) == ((7, 1), (2, 1))


def test_the_third_death_ends_the_game_and_start_begins_a_new_one():
    game, states = playing(DOOMED), []
    while not game.over:
        state = game.state
        states.append(state.name)
        ticks_until(game, lambda state=state: game.state is not state)
    assert states == ["play", "dying", "ready"] * 2 + ["play", "dying"]
    game.tick(500)
    assert isinstance(game.state, GameOverState) and (game.lives, game.score) == (0, 10)
    game.start()
    assert isinstance(game.state, ReadyState) and not game.over
    assert (game.lives, game.level, game.score, game.world.dots) == (3, 1, 0, DOOMED.dots)


def test_a_cleared_level_leads_to_the_next_with_its_dots_restored():
    game = playing(EASY)
    game.tick(16)
    assert isinstance(game.state, ReadyState)
    assert (game.level, game.lives, game.score, game.world.dots) == (2, 3, 20, EASY.dots)


@pytest.mark.parametrize("role", ["targeting", "routing", "fleeing", "homing"])
def test_a_strategy_given_to_a_ghost_outlasts_a_death(role):
    game, given = playing(DOOMED), AmbushAhead(1) if role == "targeting" else ShortestPath()
    setattr(game.world.ghost("blinky"), role, given)
    ticks_until(game, lambda: isinstance(game.state, ReadyState))
    assert getattr(game.world.ghost("blinky"), role) is given


class Bolder(Ghost):
    def __init__(self, world, name):
        super().__init__(world, name)
        self.targeting = AmbushAhead(steps=world.level)


class Remembers:
    def __init__(self):
        self.seen = []

    def choose_target(self, ghost, world):
        return world.player.cell


def blinky(game):
    return game.world.ghost("blinky")


def test_a_ghost_that_picks_its_own_strategy_picks_again_on_each_level():
    game = Game(DOOMED, CLASSIC.but(make_ghost=Bolder))
    game.next_level()
    game.next_level()
    assert blinky(game).targeting == AmbushAhead(3)
    game.new_game()
    assert blinky(game).targeting == AmbushAhead(1)


def test_a_strategy_handed_to_a_ghost_wins_over_its_own_pick():
    game = Game(DOOMED, CLASSIC.but(make_ghost=Bolder))
    blinky(game).targeting = AmbushAhead(9)
    for go_on in (game.next_level, game.next_life, game.new_game, game.next_level):
        go_on()
        assert blinky(game).targeting == AmbushAhead(9)


@pytest.mark.parametrize("is_handed", [False, True])
def test_a_strategys_memory_outlasts_a_death_but_not_the_game(is_handed):
    game = Game(DOOMED, CLASSIC if is_handed else CLASSIC.but(blinky=Remembers()))
    if is_handed:
        blinky(game).targeting = Remembers()
    for _ in range(2):
        game.start()
        game.tick()
        assert blinky(game).targeting.seen == []
        blinky(game).targeting.seen.append("the player")
        ticks_until(game, lambda: game.over)
        assert blinky(game).targeting.seen == ["the player"]


def test_a_strategy_that_a_ghost_took_up_during_play_ends_with_the_game():
    class Angered(Ghost):
        def on_touch(self):
            self.targeting = AmbushAhead(7)
            return super().on_touch()

    game = Game(DOOMED, CLASSIC.but(make_ghost=Angered))
    game.start()
    ticks_until(game, lambda: game.over)
    game.start()
    assert blinky(game).targeting == CLASSIC.blinky
