"""A notebook's page is the game that was played there, or else there is no page."""

import linecache
import random
import re
import sys
from pathlib import Path
from types import ModuleType

import nbformat
import pytest

from chase import bundle, targeting
from chase.course import lesson_files
from chase.course.checks import catalog
from chase.course.publishing import PublishError, publish, save_module
from chase.course.publishing.errors import MODULE
from chase.course.publishing.packing import HOME
from chase_classroom.cli import main
from tests.course.publishing.games import OWN, write
from tests.course.publishing.test_publishing import contents, own_files

pytestmark = pytest.mark.slow
START = "import random\nfrom chase import *"
HALL = "#########\n#P.....b#\n#########"
GAME = "def make_game():\n    return Game(MAZE)"
CHANCE = "MAZE = Maze.parse('#P' + '.' * random.randrange(1, 120) + '#')"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs cells as a kernel would, and gives the notebook."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(catalog, "_loaded", {})
    monkeypatch.setitem(sys.modules, "__main__", notebook := ModuleType("__main__"))
    notebook._ih = [""]
    write(tmp_path, {"hall.txt": HALL})

    def run(*cells):
        for cell in cells:
            notebook._ih.append(cell)
            name = f"<cell {hash(cell)}>"
            monkeypatch.setitem(linecache.cache, name, (1, None, cell.splitlines(True), name))
            exec(compile(cell, name, "exec"), vars(notebook))
        return notebook

    run(START)
    return run


def refusal(make_game):
    with pytest.raises(PublishError) as caught:
        publish(make_game, "page.html")
    assert not any(Path().glob("*.html"))
    return str(caught.value)


CELLS = [
    "from chase.view import play, picture",
    "from chase.course import yours_or_model\nunused = yours_or_model('next_cell', None)",
    "class Shy:\n    OLD = 1",
    "class Shy:\n    def choose_target(self, ghost, world):\n        return CORNER",
    "CORNER = 1, 1; password = 'secret'\nworld = World(Maze.load('pocket'))",
    "mazes = []\nfor name in ['pocket', 'hall.txt']:\n    mazes.append(Maze.load(name))",
    "RULES = CLASSIC.but(lives=2)\nRULES = RULES.but(blinky=Shy())",
    "def my_game():\n    return Game(mazes, RULES, seed=random.randrange(99))",
]


def test_a_notebook_publishes_what_its_game_needs_and_no_other_cell(run, tmp_path):
    publish(run(*CELLS).my_game, "page.html")
    assert own_files(tmp_path / "page.html") == {MODULE, "hall.txt"}
    text = contents(tmp_path / "page.html")[f"{HOME}/{MODULE}"].decode()
    assert "lives=2" in text and not re.search("secret|OLD|play|World", text)


def test_a_maze_that_a_cell_made_by_chance_is_refused_until_the_cell_has_a_seed(run):
    random.seed(1)  # not in any cell
    told = refusal(run(CHANCE, GAME).make_game)
    assert "`MAZE` differs" in told and "write the seed" in told
    publish(run("random.seed(5)", CHANCE).make_game, "page.html")


def test_a_maze_that_was_saved_again_since_it_was_loaded_is_refused(run, tmp_path):
    notebook = run("ALL = {'a': Maze.load('hall.txt')}", GAME.replace("MAZE", "ALL['a']"))
    write(tmp_path, {"hall.txt": HALL.replace("P..", "P.o")})
    assert "the maze of level 1 differs at the start, with `#P.....b#` here and `#P.o...b#`" in (
        refusal(notebook.make_game)
    )


def test_a_patch_on_one_of_our_classes_goes_along_or_else_is_found_out(run, monkeypatch):
    kind = targeting.ChasePlayer
    monkeypatch.setattr(kind, "choose_target", lambda self, ghost, world: (1, 1))
    notebook = run("MAZE = Maze.load('pocket')", GAME)
    assert re.search(r"differs after \d+ ticks", refusal(notebook.make_game))
    run("from chase.targeting import ChasePlayer", "ChasePlayer.choose_target = lambda *_: (1, 1)")
    publish(notebook.make_game, "page.html")


def test_a_game_that_differs_from_itself_is_said_to(run):
    game = "def make_game():\n    return Game(Maze.load('hall.txt'), CLASSIC.but(title=TITLE))"
    told = refusal(run(game.replace("TITLE", "str(random.Random().random())")).make_game)
    assert "another game each time" in told and "in the rule title" in told


def test_trying_the_notebooks_own_game_changes_no_file_and_not_its_dice(run, tmp_path):
    saving = OWN.replace("self.ticks += 1", "self.ticks += 1; open('best.txt', 'w').close()")
    write(tmp_path, {"best.txt": "98765"})
    notebook = run(saving)
    dice = notebook.random.getstate()
    publish(notebook.make_game, "page.html")
    assert (tmp_path / "best.txt").read_text() == "98765" and notebook.random.getstate() == dice


@pytest.mark.parametrize("lent", ["yours_or_model('own_item', Coin)", "Coin"])
def test_a_game_that_rests_on_an_unfinished_exercise_is_refused_by_its_name(run, lent):
    exercise = catalog.find("own_item")
    game = "def make_game():\n    return Game(Maze.load('hall.txt'), RULES)"
    below = [
        "check('own_item', Coin)",
        f"Mine = {lent}",
        "RULES = CLASSIC.but(extras=[Mine((2, 1))])",
    ]
    run("from chase.course import check, yours_or_model\nfrom chase.extras import *", game)
    assert f'"{exercise.title}" (`Coin`)' in refusal(run(exercise.starter_cell, *below).make_game)
    publish(run(exercise.solution, *below).make_game, "page.html")


COIN = (
    "def make_game():\n    return Game(Maze.load('hall.txt'), CLASSIC.but(extras=[Mine((2, 1))]))"
)
HANDED_ON = "Mine = check('own_item', Coin).or_model()"
OPENING = "from chase.course import check, from_my_lesson\nMine = from_my_lesson('own_item')"


@pytest.mark.parametrize("is_live", [True, False], ids=["in the kernel", "only saved"])
def test_an_answer_from_an_earlier_sitting_is_published_once_it_passes(run, monkeypatch, is_live):
    exercise = catalog.find("own_item")
    monkeypatch.setenv("JPY_SESSION_NAME", "13_mine.ipynb")

    def sitting(answer):
        cells = ["from chase.extras import *", answer]
        saved = map(nbformat.v4.new_code_cell, [START, *cells, HANDED_ON])
        nbformat.write(nbformat.v4.new_notebook(cells=list(saved)), "13_mine.ipynb")
        return run(*cells * is_live, OPENING, COIN).make_game

    assert f'"{exercise.title}" (`Coin`)' in refusal(sitting(exercise.starter_cell))
    publish(sitting(exercise.solution), "page.html")


def test_the_command_publishes_an_answer_that_its_check_hands_on(tmp_path):
    write(tmp_path, {"hall.txt": HALL})
    cells = ["from chase.course import check", catalog.find("own_item").solution, HANDED_ON, COIN]
    assert command(tmp_path, START, *cells) == 0


INSTRUCTORS = """\
from chase.course import Case, Exercise
def lives(): return 2
E = Exercise(id="lives", lesson=20, title="Lives", name="lives", starter="def lives(): ...",
             cases=lambda rng: [Case("It")], run=lambda answer, case: answer())
"""


@pytest.mark.parametrize("lent", ["yours_or_model('lives', None)", "from_my_lesson('lives')"])
def test_an_instructors_model_answer_goes_into_no_page_or_module(run, tmp_path, lent):
    write(tmp_path, {"ours.py": INSTRUCTORS})
    run("from chase.course import *\nfrom chase.course.publishing import *")
    game = "def make_game():\n    return Game(Maze.load('hall.txt'), CLASSIC.but(lives=mine()))"
    notebook = run("load_exercises('ours.py')", f"mine = {lent}", game)
    assert "its author's own" in refusal(notebook.make_game)
    with pytest.raises(PublishError, match="its author's own"):
        save_module(notebook.make_game, "mine.py")


def command(folder, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "mine.ipynb")
    return main(["publish", str(folder / "mine.ipynb"), str(folder / "page.html")])


def test_a_saved_notebook_is_published_as_it_runs_from_top_to_bottom(tmp_path, capsys):
    others = ["import numpy", "B = (", "1 / 0", "open('diary.txt', 'w')"]
    write(tmp_path, {"diary.txt": "mine"})
    assert command(tmp_path, "%time 1", OWN, *others) == 0
    assert own_files(tmp_path / "page.html") == {MODULE}
    assert "from top to bottom" in capsys.readouterr().out
    assert (tmp_path / "diary.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("MAZE = Maze.parse('#P.#', {})\nMAZE = MAZE.but(", "at `MAZE = MAZE.but(`: SyntaxError"),
        ("MAZE = Maze.laod('pocket')", "at `MAZE = Maze.laod('pocket')`: AttributeError"),
        pytest.param("import numpy\nMAZE = numpy", "at `import numpy`", marks=pytest.mark.sweep),
        pytest.param("MAZE = lambda: 1", "In make_game: return Game(M", marks=pytest.mark.sweep),
    ],
)
def test_an_error_in_a_saved_notebook_is_shown_by_the_text_of_its_line(
    tmp_path, capsys, cell, told
):
    assert command(tmp_path, START, "MAZE = Maze.load('pocket')", GAME, cell) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert told in line and MODULE not in line


@pytest.mark.parametrize("number", [12, pytest.param(13, marks=pytest.mark.sweep)])
def test_a_lesson_is_refused_as_it_comes_and_published_once_solved(tmp_path, capsys, number):
    lesson = lesson_files.read(next(bundle.NOTEBOOKS.glob(f"{number}_*.ipynb")))
    arguments = ["publish", str(tmp_path / "mine.ipynb"), str(tmp_path / "page.html")]
    lesson_files.write(lesson, tmp_path / "mine.ipynb")
    assert main(arguments) == 2
    assert {12: "(`one_tick`)", 13: "(`Coin`)"}[number] in capsys.readouterr().err
    lesson_files.write(lesson_files.solved(lesson), tmp_path / "mine.ipynb")
    assert main(arguments) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"mine.ipynb", "page.html"}
    text = contents(tmp_path / "page.html")[f"{HOME}/{MODULE}"].decode()
    assert not re.search(r"test_|predict|\bgame = |Snake", text)
