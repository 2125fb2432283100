import pytest

from chase import CLASSIC, FIELD, Direction
from chase.ghost import Look, Touch
from chase.schedule import Phase, Schedule
from chase.states import (
    ChaseState,
    EatenState,
    FrightenedState,
    GhostState,
    InHouseState,
    ScatterState,
)
from tests.helpers import YARD, each_rule_set, ticks_until, world_of

UP, LEFT, DOWN, RIGHT = Direction


def blinky_in(state, rules=CLASSIC):
    world = world_of(YARD, rules, touch=False)
    ghost = world.ghost("blinky")
    ghost.place((5, 3), RIGHT)
    ghost.change_state(state())
    ghost.heading = RIGHT
    return world, ghost


@pytest.mark.parametrize(
    ("state", "after_pellet", "touch", "after_touch", "after_phase_change"),
    [
        (InHouseState, InHouseState, Touch.NOTHING, InHouseState, InHouseState),
        (ScatterState, FrightenedState, Touch.PLAYER_CAUGHT, ScatterState, ChaseState),
        (ChaseState, FrightenedState, Touch.PLAYER_CAUGHT, ChaseState, ChaseState),
        (FrightenedState, FrightenedState, Touch.GHOST_EATEN, EatenState, FrightenedState),
        (EatenState, EatenState, Touch.NOTHING, EatenState, EatenState),
        (GhostState, GhostState, Touch.NOTHING, GhostState, GhostState),
    ],
)
def test_each_state_answers_each_event(state, after_pellet, touch, after_touch, after_phase_change):
    _, ghost = blinky_in(state)
    ghost.on_power_pellet()
    assert type(ghost.state) is after_pellet
    _, ghost = blinky_in(state)
    assert ghost.on_touch() is touch and type(ghost.state) is after_touch
    world, ghost = blinky_in(state)
    world.phase = Phase.CHASE
    ghost.on_phase_change()
    assert type(ghost.state) is after_phase_change


def test_the_old_state_exits_before_the_new_one_enters():
    calls = []

    class Noting(GhostState):
        def enter(self, ghost):
            calls.append(("enter", self))

        def exit(self, ghost):
            calls.append(("exit", self))

    ghost, first, second = world_of(YARD).ghost("blinky"), Noting(), Noting()
    ghost.change_state(first)
    ghost.change_state(second)
    assert calls == [("enter", first), ("exit", first), ("enter", second)]
    with pytest.raises(TypeError, match=r"not its class: write \(\) after"):
        ghost.change_state(Noting)


def test_pinky_is_out_of_the_house_after_exactly_a_second():
    world = world_of(YARD)
    pinky = world.ghost("pinky")
    world.tick(59)
    assert isinstance(pinky.state, InHouseState)
    world.tick()
    assert pinky.cell == (5, 3) and isinstance(pinky.state, ScatterState)


@pytest.mark.parametrize(
    ("rules", "waits"), [(CLASSIC, [0, 0, 240, 480, 720, 960]), (FIELD, [0] * 6)]
)
def test_each_ghost_waits_its_turn_in_the_house(rules, waits):
    world = world_of(
        """
        #############
        #P.........o#
        #-#-#-#-#-#-#
        #b#p#i#c#G#G#
        #############
        """,
        rules,
        touch=False,
    )
    left = {}
    for tick in range(1000):
        world.tick()
        left |= {ghost.name: tick for ghost in world.ghosts if ghost.moving} | left
    assert [left[ghost.name] for ghost in world.ghosts] == waits


@pytest.mark.parametrize(("rules", "state"), [(CLASSIC, ScatterState), (FIELD, ChaseState)])
def test_a_ghost_outside_the_house_starts_on_schedule_and_heading_left(rules, state):
    blinky = world_of(YARD, rules).ghost("blinky")
    assert type(blinky.state) is state and blinky.heading is LEFT


def test_a_pellet_frightens_a_chasing_ghost_and_turns_it_round():
    _, ghost = blinky_in(ChaseState)
    ghost.on_power_pellet()
    assert isinstance(ghost.state, FrightenedState) and ghost.heading is LEFT


def test_a_ghost_turned_round_on_an_edge_goes_back_along_it():
    world, ghost = blinky_in(ChaseState)
    ghost.place((7, 3), RIGHT)
    world.tick(3)
    where = ghost.position
    ghost.on_power_pellet()
    assert (ghost.cell, ghost.target_cell) == ((7, 3), (7, 3))
    assert ghost.position == pytest.approx(where)


@pytest.mark.parametrize(("rules", "heading"), [(CLASSIC, LEFT), (FIELD, RIGHT)])
@pytest.mark.parametrize("event", ["on_power_pellet", "on_phase_change"])
def test_only_some_rules_force_a_ghost_to_turn_round(rules, heading, event):
    _, ghost = blinky_in(ChaseState, rules)
    getattr(ghost, event)()
    assert ghost.heading is heading


def calm(text=YARD, rules=CLASSIC):
    """A world whose player stands against a wall, and touches nobody."""
    world = world_of(text, rules, touch=False)
    world.player.place((1, 1), LEFT)
    return world


@pytest.mark.parametrize("rules", [CLASSIC, FIELD])
def test_fright_lasts_six_seconds_and_flashes_for_the_last_two(rules):
    world = calm(rules=rules)
    ghost = world.ghost("blinky")
    ghost.on_power_pellet()
    assert ticks_until(world, lambda: ghost.look is Look.FLASHING) == 240
    assert ticks_until(world, lambda: not ghost.is_frightened) == 120
    assert ghost.mode == world.phase.value


def test_a_second_pellet_starts_one_ghosts_time_again_without_turning_it():
    world = calm()
    world.tick(100)
    blinky, pinky = world.ghosts[:2]
    blinky.on_power_pellet()
    pinky.on_power_pellet()
    world.tick(300)
    heading = blinky.heading
    blinky.on_power_pellet()
    assert blinky.heading is heading and blinky.look is Look.BLUE
    assert ticks_until(world, lambda: not pinky.is_frightened) == 60
    assert ticks_until(world, lambda: not blinky.is_frightened) == 300


def test_the_schedule_stands_still_while_any_ghost_is_frightened():
    world = calm()
    world.ghost("blinky").on_power_pellet()
    assert ticks_until(world, lambda: world.phase is Phase.CHASE) == 360 + 420


@pytest.mark.parametrize(
    ("rules", "first", "seconds"),
    [
        (CLASSIC, Phase.SCATTER, [7, 27, 34, 54, 59, 79, 84]),
        (FIELD, Phase.CHASE, [12, 16, 28, 32, 44, 48, 60, 64, 76, 80, 92, 96, 108, 112]),
    ],
)
def test_the_phases_change_on_schedule(rules, first, seconds):
    world = calm("#####\n#P#.#\n# b #\n#####", rules)
    assert world.phase is first
    changes = []
    for _ in range(120 * 60):
        before = world.phase
        world.tick()
        assert world.ghost("blinky").mode == world.phase.value
        changes += [world.ticks / 60] * (world.phase is not before)
    assert changes == seconds


@pytest.mark.parametrize("seconds", [0, -1, 0.001, float("nan"), float("inf")])
def test_a_phase_lasts_at_least_a_tick(seconds):
    with pytest.raises(ValueError, match="at least one tick"):
        Schedule((7, seconds))


@pytest.mark.parametrize(
    ("state", "speed"),
    [(ScatterState, 7), (ChaseState, 7), (FrightenedState, 4.5), (EatenState, 15)],
)
def test_each_state_has_its_speed(state, speed):
    world = calm("#" * 24 + "\n#P" + "." * 20 + "b#\n" + "#" * 24)
    ghost = world.ghost("blinky")
    ghost.change_state(state())
    ghost.place((2, 1), RIGHT)
    world.tick(60)
    assert ghost.position == pytest.approx((2 + speed, 1))


def test_home_is_the_start_in_the_house_or_else_the_cell_inside_the_door():
    homes = {ghost.name: ghost.home for ghost in world_of(YARD).ghosts}
    assert homes == {"blinky": (5, 5), "pinky": (3, 5), "inky": (7, 5), "clyde": (8, 5)}
    assert world_of("######\n#P. b#\n######").ghost("blinky").home == (4, 1)


def test_eyes_take_the_shortest_way_home():
    world = calm()
    ghost = world.ghost("blinky")
    ghost.place((4, 1), RIGHT)
    ghost.change_state(EatenState())
    assert ticks_until(world, lambda: ghost.mode == "in house") == 5 * 4
    assert ghost.cell == (5, 5)


@pytest.mark.parametrize("text", [YARD, YARD.replace("ic", "ib").replace(".b.", ".c.")])
def test_an_eaten_ghost_leaves_the_house_with_no_delay_wherever_it_started(text):
    world = calm(text)
    clyde = world.ghost("clyde")
    clyde.place((5, 3), DOWN)
    clyde.change_state(EatenState())
    ticks_until(world, lambda: clyde.mode == "in house")
    assert ticks_until(world, lambda: clyde.mode != "in house") <= 5 * 15 + 1


@each_rule_set
def test_a_ghost_at_home_in_the_open_is_harmless_until_the_player_is_three_steps_away(rules):
    world = world_of("#########\n#b P   .#\n#########", rules)
    ghost = world.ghost("blinky")
    world.player.place((1, 1), LEFT)
    ghost.on_power_pellet()
    world.tick(200)
    assert (ghost.mode, ghost.cell, world.caught) == ("in house", (1, 1), False)
    world.steer(RIGHT)
    ticks_until(world, lambda: ghost.mode != "in house")
    assert world.player.cell == (4, 1)


def test_under_field_an_eaten_ghost_is_put_straight_home_or_on_the_nearest_free_cell():
    world = calm(rules=FIELD)
    blinky, pinky = world.ghosts[:2]
    for ghost in (blinky, pinky):
        if ghost is pinky:
            pinky.place((9, 1))
            world.ghost("inky").place(pinky.home)
        ghost.change_state(FrightenedState())
        assert ghost.on_touch() is Touch.GHOST_EATEN and isinstance(ghost.state, InHouseState)
    assert (blinky.cell, pinky.cell) == ((5, 5), (4, 5))
