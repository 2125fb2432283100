"""What a failing answer is told. Each wrong answer is model-written: a right one with one edit."""

import pytest

from chase.course import check
from tests.course.checks.cells import answer_from

RIGHT = {
    "next_cell": """
def next_cell(cell, direction):
    x, y = cell
    if direction == "up":
        y -= 1
    elif direction == "down":
        y += 1
    elif direction == "left":
        x -= 1
    else:
        x += 1
    return (x, y)
""",
    "find_cells": """
def find_cells(rows, symbol):
    found = []
    for y in range(len(rows)):
        for x in range(len(rows[y])):
            if rows[y][x] == symbol:
                found.append((x, y))
    return found
""",
    "exits": """
def find_exits(maze, cell):
    x, y = cell
    exits = {}
    for way in Direction:
        to = ((x + way.dx) % maze.width, (y + way.dy) % maze.height)
        if to not in maze.walls:
            exits[way] = to
    return exits
""",
    "nearest_way": """
def far(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2

def nearest_way(maze, cell, options, target):
    best = None
    least = 9999
    for way in options:
        gap = far(maze.exits(cell)[way], target)
        if gap < least:
            best = way
            least = gap
    return best
""",
    "walk_back": """
def walk_back(came_from, start, goal):
    path = []
    cell = goal
    while cell != start:
        path.append(cell)
        cell = came_from[cell]
    path.reverse()
    return path
""",
    "mirror": """
class Mirror:
    def choose_target(self, ghost, world):
        x, y = world.player.cell
        return Cell(world.maze.width - 1 - x, world.maze.height - 1 - y)
""",
    "frozen_state": """
class FrozenState(GhostState):
    look = Look.ICE

    def enter(self, ghost):
        self.ticks_left = 30
        self.caption = str(ghost.world.next_ghost_points)

    def update(self, ghost):
        self.ticks_left -= 1
        if self.ticks_left <= 0:
            ghost.change_state(states.EatenState())

    def speed(self, ghost):
        return 0
""",
}

# The exercise, some right text, what the student wrote in its place, and words that they are told.
FACTS = [
    ("next_cell", "return (x, y)", "print(x, y)", "after line 12 without meeting a `return`"),
    ("next_cell", "return (x, y)", "print(x, y)", "`print` only shows"),
    ("next_cell", "    return (x, y)", "        return (x, y)", "without meeting a `return`"),
    ("next_cell", "y -= 1", "y - 1", "line 5, `y - 1`. This line works out a value"),
    ("next_cell", "y -= 1", "y == y - 1", "throws it away"),
    ("next_cell", '"left"', "left", "needs quotes"),
    ("next_cell", "y -= 1", "cell[1] -= 1", "cannot be changed"),
    ("next_cell", "(x, y)\n", "(x, y)\ndef next_cell(cell, direction): ...", "second `next_cell`"),
    ("next_cell", "= cell", "= 3, 1", "never reads the `cell`"),
    ("next_cell", "= cell", '= cell\n    direction = "up"', "never reads the `direction`"),
    ("find_cells", "== symbol", '== "#"', "never reads the `symbol`"),
    ("find_cells", "    return found", "        return found", "never has a second round"),
    ("find_cells", "found = []", "found = []\n    return found", "never runs"),
    ("walk_back", "path.reverse()", "path.reverse()[0]", "is `None`"),
    ("find_cells", "append((x, y))", "append(x, y)", "brackets of its own"),
    ("find_cells", "append", "apend", "Did you mean `append`"),
    ("find_cells", "range(len(rows))", "range(rows)", "`range(len(...))`"),
    ("find_cells", "symbol):\n    found = []", "symbol, found=[]):", "did something else"),
    ("frozen_state", "speed(self, ghost)", "speed(self)", "`def speed(self)` has too few"),
    ("exits", "maze.width", "width", "Did you mean `maze.width`?"),
    ("exits", "maze.walls", "maze.wall", "Did you mean `walls`"),
    ("nearest_way", "return (a[0]", "(a[0]", "line 3"),
    ("nearest_way", "least = gap", "leats = gap", "Nothing reads `leats`"),
    ("nearest_way", "    least = 9999\n", "", "before this call has given it"),
    ("nearest_way", "exits(cell)[way]", "exits[way]", "round ones"),
    ("walk_back", "path.reverse()", "path.reverse", "throws it away"),
    ("mirror", "self, ", "", "has to be `self`"),
    ("mirror", "choose_target", "chose_target", "Did you mean `choose_target`?"),
    ("mirror", "= world.player", "= self.world.player", "Did you mean `ghost.world`?"),
    ("frozen_state", "self.ticks_left -=", "ticks_left -=", "`self.ticks_left`"),
    ("frozen_state", "def update", "def Update", "Did you mean `update`?"),
    ("frozen_state", "    def speed(self, ghost):\n    ", "def speed(self, ghost):\n", "no method"),
]


def changed(id, right, wrong):
    assert RIGHT[id].count(right) == 1
    return check(id, answer_from(id, RIGHT[id].replace(right, wrong)))


@pytest.mark.parametrize("id", RIGHT)
def test_the_answers_that_the_wrong_ones_are_made_from_are_right(id):
    result = check(id, answer_from(id, RIGHT[id]))
    assert result.passed and not result.diagnosis and not result.steps


@pytest.mark.parametrize(("id", "right", "wrong", "told"), FACTS)
def test_a_fact_is_told(id, right, wrong, told):
    result = changed(id, right, wrong)
    assert result.status == "failed" and result.mistake
    assert told in result.diagnosis


@pytest.mark.parametrize(
    ("id", "right", "wrong", "told"),
    [
        ("find_cells", "found.append((x, y))", "found += (x, y)", "`3` in it is not a cell"),
        ("frozen_state", "return 0", "self.pace = 0", "FrozenState.speed returned None"),
        ("frozen_state", "return 0", "return 7", "it went too fast"),
        ("frozen_state", "EatenState()", "EatenState", "write () after the class"),
    ],
)
def test_the_failure_is_put_in_terms_of_what_was_written(id, right, wrong, told):
    assert told in changed(id, right, wrong).summary


def test_a_none_that_was_returned_is_not_laid_to_a_missing_return():
    result = changed("walk_back", "path.reverse()\n    return path", "return path.reverse()")
    assert "You gave `None`" in result.summary
    assert "missing" not in result.message and "without meeting" not in result.message


def test_a_wrong_number_is_left_for_the_student_to_find():
    result = changed("next_cell", "y -= 1", "y -= 2")
    assert (result.status, result.diagnosis) == ("failed", "")


def test_a_line_that_did_not_run_in_the_failing_case_is_not_blamed():
    source = "def spare(n):\n    n + 1\n" + RIGHT["next_cell"].replace("y -= 1", "y -= 2")
    source = source.replace("= cell", "= cell\n    if x > 999:\n        x == spare(x)")
    result = check("next_cell", answer_from("next_cell", source))
    assert (result.status, result.diagnosis) == ("failed", "")


def test_an_argument_that_a_right_answer_can_do_without_is_not_asked_for():
    result = changed("mirror", "- 1 - x", "- x")
    assert not result and "never reads" not in result.message


def test_an_argument_that_is_read_and_then_replaced_has_been_read():
    result = changed("next_cell", "= cell", "= cell\n    direction = direction.upper()")
    assert not result and "never reads" not in result.message


def test_a_return_that_a_continue_can_get_round_is_not_said_to_end_the_loop():
    loop = "for n in range(3):\n        if n < 2:\n            continue\n        return (x, n)"
    result = changed("next_cell", "return (x, y)", loop)
    assert not result and "second round" not in result.message


def test_an_error_that_the_student_raises_is_not_explained():
    assert changed("next_cell", "return (x, y)", "raise KeyError(x)").diagnosis == ""


def test_a_known_mistake_is_offered_only_as_what_the_results_look_like():
    source = "def test_ambush(strategy):\n    assert 1 < 2\n    assert strategy"
    result = check("ambush_test", answer_from("ambush_test", source))
    assert result.mistake == "no assert"
    assert result.diagnosis.startswith("Your results look like those of a common mistake. If it")
