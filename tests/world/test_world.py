import os
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError
from itertools import permutations

import pytest

from chase import CLASSIC, FIELD, Direction, Maze, MazeError, World
from chase.ghost import GhostBody
from chase.rules import Level
from chase.schedule import Schedule
from chase.states import ChaseState, FrightenedState, GhostState, HuntingState
from chase.targeting import ChasePlayer
from tests.helpers import CHECKOUT, YARD, each_rule_set, ticks_until, world_of
from tests.invariants import facts

UP, LEFT, DOWN, RIGHT = Direction
STILL = CLASSIC.but(scatter_state=HuntingState)  # dangerous, but it never picks a way
STILL_FIELD = FIELD.but(chase_state=HuntingState)


def corridor(row, rules=CLASSIC):
    return world_of(f"{'#' * len(row)}\n{row}\n{'#' * len(row)}", rules)


@each_rule_set
def test_a_dot_is_ten_and_a_pellet_fifty_and_the_last_of_them_clears_the_level(rules):
    world = corridor("#o.P#", rules)
    world.tick(8)
    assert (world.score, world.cleared) == (10, False)
    world.tick(8)
    assert (world.score, world.cleared, world.dots, world.pellets) == (60, True, set(), set())


@pytest.mark.parametrize("row", ["#.P#", "#.b P#"])
def test_ticks_do_nothing_once_the_world_has_ended(row):
    world = corridor(row, STILL)
    ticks_until(world, lambda: world.ended)
    before = facts(world)
    world.steer(RIGHT)
    world.tick(10)
    assert facts(world) == before


@pytest.mark.parametrize("row", ["#.b P#", "_P#.b"], ids=["in a corridor", "across the seam"])
def test_classic_contact_is_under_three_quarters_of_a_cell(row):
    world = corridor(row, STILL)
    assert ticks_until(world, lambda: world.caught) == 11  # at 10, they are exactly 0.75 apart


def test_field_contact_is_the_same_cell():
    world = corridor("#.b P#", STILL_FIELD)
    assert ticks_until(world, lambda: world.caught) == 16


def test_field_contact_is_also_crossing_on_one_edge():
    world = corridor("#.bP#", FIELD)
    world.ghost("blinky").place((2, 1), RIGHT)
    ticks_until(world, lambda: world.caught)
    assert (world.player.cell, world.ghost("blinky").cell) == ((3, 1), (2, 1))


@pytest.mark.parametrize(
    ("row", "score", "cleared"), [("#.boP#", 250, False), ("#b .P#", 10, True)]
)
def test_a_pellet_or_the_last_dot_on_the_tick_of_a_touch_saves_the_player(row, score, cleared):
    world = corridor(row, STILL_FIELD)
    world.ghost("blinky").place((3, 1))
    world.tick(8)
    assert (world.caught, world.cleared, world.score) == (False, cleared, score)


def test_several_touches_on_one_tick_come_out_the_same_in_any_order():
    for states in permutations([FrightenedState, FrightenedState, ChaseState]):
        world = corridor("#.bpi P#")
        for ghost, state in zip(world.ghosts, states, strict=True):
            ghost.place((6, 1))
            ghost.change_state(state())
        world.tick()
        assert (world.caught, world.score) == (True, 600)


class Cowering(FrightenedState):
    def speed(self, ghost):
        return 0


@pytest.mark.parametrize(
    ("rules", "points"),
    [(STILL, [200, 400, 800, 1600, 1600, 200]), (STILL_FIELD, [200] * 6)],
    ids=["CLASSIC", "FIELD"],
)
def test_what_the_ghosts_of_one_pellet_are_worth(rules, points):
    world = corridor("#.G oGGGGG oP#", rules.but(frightened_state=Cowering, eaten_state=GhostState))
    eaten = []
    for _ in range(200):
        world.tick()
        eaten += [event.points for event in world.events if event.kind == "ghost eaten"]
    assert eaten == points and world.score == sum(points) + 110


def test_a_ghost_with_no_state_objects_plays_too():
    world = world_of("#######\n#b P .#\n#######", CLASSIC.but(make_ghost=GhostBody))
    world.tick(60)
    assert world.caught


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("#...#", "no P"),
        ("#P  #", "nothing to eat"),
        ("#P.#.#", r"dot at \(4, 1\)"),
        ("#P.-o#", r"pellet at \(4, 1\)"),
        ("#P.#c#", r"clyde, at \(4, 1\), can never reach the player"),
        ("#P.H#", r"walk to the H at \(3, 1\)"),
    ],
)
def test_a_world_refuses_a_maze_that_cannot_be_played_and_names_the_cell(row, message):
    with pytest.raises(MazeError, match=message):
        corridor(row)


def test_an_unknown_ghost_is_told_from_those_that_there_are():
    with pytest.raises(KeyError, match="'sue'.*blinky"):
        world_of(YARD).ghost("sue")


@pytest.mark.parametrize("name", ["player", "ghost", "frightened", "eyes", "house"])
@pytest.mark.parametrize("speed", [0, -1, 30.01, float("nan"), float("inf")])
def test_a_speed_is_above_zero_and_at_most_thirty(name, speed):
    assert getattr(CLASSIC.but(**{f"{name}_speed": 30}), f"{name}_speed") == 30
    with pytest.raises(ValueError, match=f"{name}_speed.*up to 30"):
        CLASSIC.but(**{f"{name}_speed": speed})


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"ghost_sped": 5}, TypeError, "did you mean ghost_speed"),
        ({"speed": 5}, TypeError, "did you mean player_speed or ghost_speed"),
        ({"player_lives": 5}, TypeError, "did you mean lives"),
        ({"clyde": ChasePlayer}, TypeError, r"clyde needs an object, not its class"),
        ({"routing": ChasePlayer()}, TypeError, "choose_direction method"),
        ({"chase_state": ChaseState()}, TypeError, "needs a class"),
        ({"fright_seconds": -1}, ValueError, "0 or more"),
        ({"lives": 0}, ValueError, "at least one life"),
    ],
)
def test_a_mistake_in_a_rule_set_is_named_when_it_is_made(change, error, message):
    with pytest.raises(error, match=message):
        CLASSIC.but(**change)


@pytest.mark.parametrize("name", vars(CLASSIC))
def test_a_value_of_the_wrong_type_is_refused_in_the_name_of_its_rule(name):
    wrong = ["5", b"5", object(), ["5"], {"speed": 5}, 5j, str, Maze]
    right = getattr(CLASSIC, name)
    wrong += [None] * (right is not None)
    kind = {"title": str, "author": str, "instructions": str, "art": dict}.get(name)
    wrong = [value for value in wrong if type(value) is not kind]
    if name == "uses_keys":
        wrong.remove(["5"])  # that is a key
        wrong.remove(b"5")
    wrong.append(5 if type(right) not in (int, float, type(None)) else True)
    for value in wrong:
        with pytest.raises(TypeError, match=f"^{name} needs"):
            CLASSIC.but(**{name: value})


def test_a_class_in_the_wrong_role_is_refused_and_so_is_a_wrong_schedule_or_level():
    with pytest.raises(TypeError, match="chase_state needs a class that is a kind of GhostState"):
        CLASSIC.but(chase_state=CLASSIC.play_state)
    with pytest.raises(TypeError, match="seconds needs a number, not '7': leave out the quotes"):
        Schedule(["7"])
    with pytest.raises(TypeError, match="first needs Phase"):
        Schedule([7], "chase")
    with pytest.raises(TypeError, match="ghost_speed needs a number"):
        Level(7, "7", 4, 6, CLASSIC.schedule)


def test_rule_sets_are_frozen():
    with pytest.raises(FrozenInstanceError):
        CLASSIC.ghost_speed = 1


@each_rule_set
def test_a_pickled_world_plays_on_as_the_original_does(rules):
    world = World(Maze.load("pocket"), rules)
    world.tick(100)
    twin = pickle.loads(pickle.dumps(world))
    for one in (world, twin):
        one.steer(DOWN)
        one.tick(300)
    assert facts(twin) == facts(world)


def run(code, **environment):
    command = [sys.executable, "-c", code]
    env = os.environ | environment
    return subprocess.check_output(command, cwd=CHECKOUT, env=env, encoding="utf-8")


@pytest.mark.slow
def test_the_same_seed_and_keys_give_the_same_game_in_every_process():
    code = """if True:
        from chase import *
        from chase.bots import Autopilot, CautiousBot
        from chase.generate import generate_maze
        for rules in (CLASSIC, FIELD, ARCADE):
            world = World(generate_maze(3, mud=0.1, ghosts=6), rules, seed=7)
            pilot = Autopilot(CautiousBot())
            while not world.ended and world.ticks < 900:
                if direction := pilot.advise(world):
                    world.steer(direction)
                world.tick()
                print(world, world.player, world.ghosts, [g.mode for g in world.ghosts])
    """
    first, second = (run(code, PYTHONHASHSEED=seed) for seed in ("1", "2"))
    assert first == second and "frightened" in first


def test_the_whole_simulation_loads_only_the_standard_library():
    modules = ", ".join(f"chase.{path.stem}" for path in CHECKOUT.glob("chase/[a-z]*.py"))
    code = f"import sys; old = set(sys.modules); import {modules}; print(*set(sys.modules) - old)"
    loaded = run(code).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"chase"}
    assert not [name for name in loaded if name.startswith(("chase.view", "chase.course"))]
