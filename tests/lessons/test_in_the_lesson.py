"""Whatever passes a check works in the cells that use it."""

import pytest

from chase import Maze
from chase.bundle import lessons
from chase.course import Edit, check, lesson_files, yours_or_model
from chase.course.checks.catalog import find
from chase.course.checks.source import build

LISTS = "lambda *given: list(model(*given))"
GENERATOR = "lambda *given: iter(model(*given))"
OBJECT = "model()"
PLAYER = "model.__base__"
SEARCH = "lambda m, a, b: (way := model(m, a, b._replace())) and ([x, y] for x, y in way)"

# Right answers in a fair form that the lesson's cells could not use as they are.
AWKWARD = {
    "next_cell": LISTS,
    "exits": "lambda *given: {way: list(to) for way, to in model(*given).items()}",
    "outline": GENERATOR,
    "between": LISTS,
    "ways_forward": GENERATOR,
    "sleeping_state": OBJECT,
    **dict.fromkeys(["eyes_state", "frightened_state", "frozen_state", "blue_in_house"], OBJECT),
    **dict.fromkeys(["ambush", "flank", "shy", "mirror"], OBJECT),
    "bfs": SEARCH,
    "astar": SEARCH,
    "estimate": "lambda maze, a, b: model(maze, a._replace(), b._replace())",
    "route": OBJECT,
    **dict.fromkeys(["countdown", "pause", "fruit", "slow_tunnel"], OBJECT),
    "distance_field": "lambda maze, cells: model(maze, [(cell.x, cell.y) for cell in cells])",
    "nearest_cell": LISTS,
    "slide": LISTS,
    "eight_neighbors": "lambda *given: ([x, y] for x, y in model(*given))",
    "next_steps": "lambda *given: {a: list(b) for a, b in model(*given).items() if a != b}",
    **dict.fromkeys(["patient_1", "patient_2", "patient_3"], PLAYER),
    **dict.fromkeys(["patient_6", "patient_8", "player_bot", "ghost_team"], OBJECT),
    "paired_gaps": GENERATOR,
}


def awkward_cell(id):
    exercise = find(id)
    return f"{exercise.solution}\n{exercise.name} = (lambda model: {AWKWARD[id]})({exercise.name})"


def handed_on(id):
    answer = build(awkward_cell(id), find(id).name)
    assert check(id, answer).passed
    return yours_or_model(id, answer)


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [
        pytest.param(p, id=p.stem, marks=() if p.stem < "02" else pytest.mark.sweep)
        for p in lessons()
    ],
)
def test_a_lesson_runs_and_every_check_passes_with_right_answers_in_awkward_forms(path):
    lesson = lesson_files.solved(lesson_files.read(path))
    for id, cell in lesson_files.tagged(lesson, "exercise").items():
        if id in AWKWARD:
            cell.source = awkward_cell(id)
    lesson = lesson_files.executed(lesson)
    for cell in lesson_files.tagged(lesson, "check").values():
        assert "Passed." in cell.outputs[0].data["text/plain"], cell.source
    outputs = [output for cell in lesson.cells for output in cell.get("outputs", [])]
    assert not [o for o in outputs if "Using the model answer" in str(o.get("data", {}))]
    assert not [o for o in outputs if o.get("name") == "stderr" or "uses the old" in str(o)]


def test_a_search_is_handed_on_to_take_plain_pairs_by_name_and_give_a_list():
    maze = Maze.parse("#####\n#...#\n#####")
    assert handed_on("bfs")(maze, goal=(3, 1), start=(1, 1)) == [(2, 1), (3, 1)]


def test_two_players_can_be_joined_even_if_one_is_a_kind_of_the_other():
    steady = build(find("advance").solution, "SteadyPlayer")
    source = find("buffered_turn").solution.replace("(Player)", "(Steady)")
    buffered = build(source, "BufferedPlayer", {"Steady": steady})
    mover, turner = yours_or_model("advance", steady), yours_or_model("buffered_turn", buffered)
    joined = type("MyPlayer", (mover, turner), {})
    assert (joined.advance, joined.steer) == (steady.advance, buffered.steer)


TARGET = "        player = world.player.cell\n"
EXITS = "        exits = world.maze.exits(cell)\n"
EACH_GHOST = "        [distance_field(world.maze, [cell])[ghost.cell] for ghost in world.ghosts]\n"
TAKES_A_PELLET = "        world.pellets and world.pellets.pop()\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "answer", "told"),
    [
        ("ticks_due", lambda waited, length: divmod(float(waited), length), "a float"),
        ("exits", lambda maze, cell: maze.exits(cell), "in its place"),
        (
            "downhill",
            Edit("    forward = ", "    exits[heading.opposite]\n    forward = "),
            "leaves out the way back",
        ),
        ("player_bot", Edit(EXITS, EXITS + EACH_GHOST), "in its house"),
        ("player_bot", Edit(EXITS, EXITS + TAKES_A_PELLET), "changed"),
        ("ghost_team", Edit(TARGET, TARGET + TAKES_A_PELLET), "changed"),
        ("tree_bot", Edit("(me.food)", "(me.world.dots.pop())"), "Your tree changed the dots"),
    ],
)
def test_an_answer_that_would_break_a_later_cell_fails(id, answer, told):
    result = check(id, find(id).variant(answer))
    assert result.status == "failed"
    assert told in result.message


def test_a_float_for_the_time_left_over_is_fine():
    assert check("ticks_due", lambda waited, length: (waited // length, float(waited % length)))


@pytest.mark.slow
@pytest.mark.parametrize(
    "edit",
    [
        Edit("frontier.popleft()", "frontier[0]"),
        Edit("frontier.popleft()", "frontier[-1]"),
        Edit("frontier.popleft()", "start"),
        Edit(
            *("while frontier:", "for cell in (c for _ in iter(int, 1) for c in list(frontier)):"),
            *("        cell = frontier.popleft()\n", ""),
        ),
    ],
    ids=["the oldest", "the newest", "the start", "all of them, over and over"],
)
def test_a_search_that_only_reads_its_frontier_is_told_so(edit):
    assert check("bfs", find("bfs").variant(edit)).mistake == "frontier never popped"
