"""The enum ghost of lessons 03 and 04, and the grids that are read from its code."""

import pytest
from matplotlib.figure import Figure

from chase import CLASSIC, Direction, Game, Maze, World, states
from chase.bots import Autopilot, GreedyBot
from chase.course import Edit, check, modes, plot_classes
from chase.course.checks.catalog import find
from chase.course.checks.source import build
from chase.course.modes import EnumGhost, Mode, modes_by_method, plot_enum_grid, plot_state_grid
from chase.ghost import GhostBody
from chase.replay import Timeline


@pytest.mark.slow
@pytest.mark.parametrize("maze", ["pocket", "classic", "marsh", "crossroads"])
def test_the_enum_ghost_plays_a_whole_game_exactly_as_the_state_ghost_does(maze):
    recording, pilot = Timeline(Game(Maze.load(maze), seed=3)), Autopilot(GreedyBot())
    recording.start()
    while not recording.subject.over:
        if way := pilot.advise(recording.subject.world):
            recording.steer(way)
        recording.tick()
    replay = recording.what_if(0, make_ghost=EnumGhost)
    assert type(replay.subject.world.ghosts[0]) is EnumGhost
    assert recording.first_difference(replay) is None
    assert replay.moments == recording.moments


def test_the_frozen_mode_and_the_frozen_state_keep_the_same_time():
    rules = CLASSIC.but(make_ghost=find("frozen_mode").model)
    recording, pilot = Timeline(Game(Maze.load("pocket"), rules)), Autopilot(GreedyBot())
    recording.start()
    for _ in range(1200):
        if way := pilot.advise(recording.subject.world):
            recording.steer(way)
        recording.tick()
    changes = {"make_ghost": CLASSIC.make_ghost, "eaten_state": find("frozen_state").model}
    assert any(moment.after == "frozen" for moment in recording.moments)
    assert recording.first_difference(recording.what_if(0, **changes)) is None


def test_frightened_is_spread_over_eight_methods_as_the_lessons_say():
    found = modes_by_method(EnumGhost)
    assert sum("frightened" in named for named in found.values()) == 8
    assert found["may_use_door"] == ["in house", "eaten"]


def marks(ax):
    columns, rows = ([t.get_text() for t in axis.get_ticklabels()] for axis in (ax.xaxis, ax.yaxis))
    return {(rows[line.get_ydata()[0]], columns[line.get_xdata()[0]]) for line in ax.lines}


def test_a_mode_added_by_a_subclass_gets_a_column_of_its_own():
    drawn = marks(plot_enum_grid(find("frozen_mode").model, Figure().add_subplot()))
    assert {("speed", "frozen"), ("speed", "eaten")} <= drawn
    assert ("choose_from", "frozen") not in drawn


def test_a_state_is_marked_for_what_it_inherits_but_not_for_the_defaults():
    drawn = marks(plot_state_grid(states.ChaseState, states.EatenState, ax=Figure().add_subplot()))
    assert {("on_touch", "chase"), ("look", "eaten")} <= drawn
    assert ("on_touch", "eaten") not in drawn


def test_a_state_passes_whatever_its_class_is_called():
    exercise = find("frightened_state")
    renamed = exercise.solution.replace(f"class {exercise.name}", "class Scared")
    assert check("frightened_state", build(renamed, "Scared"))


def test_a_timer_in_a_global_is_named_as_shared():
    timer = [0]

    class Shared(states.FrightenedState):
        ticks_left = property(lambda self: timer[0], lambda self, n: timer.__setitem__(0, n))

    assert check("frightened_state", Shared).mistake == "a timer shared by all ghosts"


@pytest.mark.parametrize(
    ("id", "role", "named"),
    [
        ("eyes_state", "ghost.rules.in_house_state()", "states.InHouseState()"),
        ("frightened_state", "ghost.rules.eaten_state()", "states.EatenState()"),
    ],
)
def test_a_state_that_names_its_successors_class_passes_and_is_told_of_roles(id, role, named):
    result = check(id, find(id).variant(Edit(role, named)))
    assert result.passed
    assert role in result.diagnosis


def test_a_state_is_told_when_it_mixes_up_attributes_and_methods():
    class Asks(states.EatenState):
        def may_use_door(self):
            return True

    class Tells(states.EatenState):
        speed = 15

    assert "`may_use_door` is no method" in check("eyes_state", Asks).message
    assert "`speed` must be a method" in check("eyes_state", Tells).message


def test_a_ghost_with_its_own_turn_rule_tells_its_target_and_that_it_may_not_turn_back():
    class Rolling(GhostBody):
        def choose_direction(self):
            target = self.world.player.cell
            options = find("ways_forward").model(self.maze, self.cell, self.heading)
            way = find("nearest_way").model(self.maze, self.cell, options, target)
            modes.record(self, options, target, way)
            return way

    maze = Maze.parse("""
        #####
        ##.##
        #.bP#
        ##-##
        ##H##
        #####
    """)
    world = World(maze, CLASSIC.but(make_ghost=Rolling))
    world.ghost("blinky").place((2, 2), Direction.LEFT)
    world.tick()
    assert str(world.ghost("blinky").last_decision).endswith(
        "Its target was (3, 2). Barred: down (door) and right (way back). Options, by "
        "straight-line distance to the target: up 1.41 and left 2. It went up, the lowest."
    )


def test_a_class_diagram_draws_an_object_as_its_class():
    eyes = states.EatenState()
    links = {"has": [("Ghost", eyes, "state")], "fits": [(eyes, "Ghost")]}
    ax = plot_classes(["Ghost"], [eyes], [states.GhostState], **links, ax=Figure().add_subplot())
    assert ax.texts[1].get_text().startswith("EatenState\n · update")
    assert len(ax.patches) == 3


def test_the_function_that_python_3_14_makes_of_annotations_is_no_method():
    class Annotated(EnumGhost):
        def __annotate_func__(self):
            return Mode.FRIGHTENED

    assert modes_by_method(Annotated) == modes_by_method(EnumGhost)
