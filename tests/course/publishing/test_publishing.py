"""`chase publish`: what goes into a page, and what is refused."""

import base64
import io
import json
import re
import sys
import zipfile

import pytest

from chase.course.publishing import PublishError, judging, publish
from chase.course.publishing import page as pages
from chase_classroom.cli import main
from tests.course.publishing.games import NEWER, OWN, png, write

pytestmark = pytest.mark.slow
START = "from chase import *\n"
PLAIN = "def make_game():\n    return Game(Maze.load('pocket'))\n"


def contents(page):
    data = json.loads(re.search(f"{pages.MARK}(.*?)</script>", page.read_text("utf-8"))[1])
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(data["archive"])))
    return {name: archive.read(name) for name in archive.namelist()}


def own_files(page):
    return {name.rpartition("/")[2] for name in contents(page) if name.startswith("game/")}


def test_a_page_holds_the_modules_and_mazes_and_nothing_else_of_the_machine(tmp_path, monkeypatch):
    game, page = write(tmp_path), tmp_path / "page.html"
    before = set(tmp_path.rglob("*"))
    monkeypatch.chdir(tmp_path / "shared")
    assert main(["publish", "../my game/haunt.py", str(page)]) == 0
    assert own_files(page) == {"haunt.py", "ghosts.py", "hall.txt", "later.txt"}
    assert set(tmp_path.rglob("*")) == before | {page}
    text = page.read_text("utf-8")
    everything = text + repr(contents(page))
    assert len(text) < 500_000 and str(tmp_path) not in everything and "my game" not in everything
    assert "<b>Haunt" not in text and "&lt;i&gt;$5&lt;/i&gt;" in text
    assert set(re.findall(r"https?://[^\s;\"']+", text)) == {pages.RUNTIME}
    publish(game, page)
    assert page.read_text("utf-8") == text


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("import numpy\n" + PLAIN, "line 2: the page will not have numpy"),
        (PLAIN + "def later():\n    import tkinter.ttk", "line 5: the page will not have tkinter"),
        ("from chase.view import play\n" + PLAIN, "will not have chase.view.play"),
        ("import chase.learning\n" + PLAIN, "will not have chase.learning"),
        ("__import__('numpy')\n" + PLAIN, "No module named 'numpy'"),
        ("game = 1", "needs a function make_game()"),
        ("def make_game():\n    Game", "but returned None"),
        ("def make_game(:", "line 2: SyntaxError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("words = open('words.json').read()\n" + PLAIN, "holds only your .py files"),
        ("Maze.load('FOLDER/here.txt')\n" + PLAIN, "line 2: that path is only on your machine"),
        (
            "class Late:\n    def choose_target(self, ghost, world):\n        return ghost.cel\n"
            "def make_game():\n    return Game(Maze.load('classic'), CLASSIC.but(blinky=Late()))",
            "Late.choose_target, line 4: return ghost.cel",
        ),
        ("def later():\n    import nis\n" + PLAIN, "line 3: the page will not have nis"),
        ("import random\nrandom.randint(0, 10 / 2)\n" + PLAIN, "line 3: random.randint"),
        (PLAIN + "def later():\n    Sound('won.wav')", "line 5: There is no file won.wav"),
        (PLAIN + "def later():\n    Picture('here.txt')", "line 5: here.txt cannot be used"),
        ("import threading\n" + PLAIN, "line 2: a page cannot use threading"),
        ("import os\nos.system('echo')", "a page cannot start a thread or a program"),
        ("from chase.view import play", 'move the import under `if __name__ == "__main__":`'),
        ("try: open('words.json')\nexcept OSError: pass\n" + PLAIN, "reads words.json"),
        ("1 / 0", "In g.py, line 2: 1 / 0"),
        ("import os\nos.truncate('here.txt', 0)", "may change here.txt only with open()"),
        ("def make_game():\n    while True: pass", "Does a loop never end? In make_game, line 3"),
    ],
)
def test_a_game_that_would_not_run_gets_one_line_and_no_page(
    tmp_path, capsys, monkeypatch, source, told
):
    monkeypatch.setattr(judging, "TRIAL_SECONDS", 1 if "while True" in source else 60)
    files = {"words.json": "[]", "here.txt": "#P.#"}
    game = write(tmp_path, {"g.py": START + source.replace("FOLDER", str(tmp_path)), **files})
    assert main(["publish", str(game), str(tmp_path / "page.html")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert told in line and not (tmp_path / "page.html").exists()


def test_a_game_with_a_tree_and_a_search_can_be_published(tmp_path):
    game = write(tmp_path, {"g.py": START + "import chase.lookahead, chase.trees\n" + PLAIN})
    publish(game, tmp_path / "page.html")
    assert {"package/chase/trees/nodes.py", "package/chase/lookahead/bot.py"} < {
        *contents(tmp_path / "page.html")
    }


def test_it_writes_over_no_file_but_a_published_game(tmp_path):
    game = write(tmp_path, {"g.py": OWN, "mine.html": "<p>mine"})
    assert main(["publish", str(game), str(tmp_path / "mine.html")]) == 2
    assert main(["publish", str(game), str(game)]) == 2
    assert ((tmp_path / "mine.html").read_text(), game.read_text()) == ("<p>mine", OWN)


SAVING = """\
import os, pathlib
open("best.txt", "w").write("1")
assert open("best.txt").read() == "1"
open("log.txt", "a").write("more")
os.makedirs("saves", exist_ok=True)
pathlib.Path("saves/draft").write_text("#P.#")
os.replace("saves/draft", "maze.txt")
os.remove("log.txt")
"""


def test_the_trial_changes_no_file_and_packs_none_that_was_only_written(tmp_path, capsys):
    files = {"g.py": SAVING + OWN, "best.txt": "98765", "log.txt": "old", "maze.txt": "#P..#"}
    publish(write(tmp_path, files), tmp_path / "page.html")
    assert own_files(tmp_path / "page.html") == {"g.py"}
    assert {p.name: p.read_text() for p in tmp_path.iterdir() if p.suffix != ".html"} == files
    assert "line 2: the game writes a file, and a page cannot keep it" in capsys.readouterr().out


@pytest.mark.parametrize("line", NEWER)
def test_what_only_a_newer_python_knows_is_refused_at_its_line(tmp_path, line):
    why = "a page runs on Python 3.14"
    if sys.version_info < (3, 15):
        why += "|SyntaxError|frozendict"
    with pytest.raises(PublishError, match="line 2: ") as refusal:
        publish(write(tmp_path, {"g.py": f"{START}{line}\n{PLAIN}"}), tmp_path / "page.html")
    assert re.search(why, str(refusal.value))


MEDIA = """\
CAT = Picture(f"{'cat'}.png")
def on_winning():
    return Picture(["art/cup.png"]), "holiday.png"
"""


def test_a_page_holds_the_pictures_that_are_read_or_made_later_up_to_a_limit(tmp_path, monkeypatch):
    pictures = dict.fromkeys(["cat.png", "art/cup.png", "holiday.png"], png("red"))
    game = write(tmp_path, {"g.py": START + MEDIA + OWN, **pictures})
    publish(game, tmp_path / "page.html")
    assert own_files(tmp_path / "page.html") == {"g.py", "cat.png", "cup.png"}
    monkeypatch.setattr(pages, "MAX_BYTES", 100_000)
    with pytest.raises(PublishError, match="the limit is 100 kB. Its largest file is g.py"):
        publish(game, tmp_path / "page.html")


LATE = """\
Maze.load("rings")
def later(n):
    return Maze.load(f"level{n}.txt"), open("late.json"), f"{n}", "more/%s.txt" % n
"""


def test_later_mazes_are_packed_and_what_may_go_wrong_is_said(tmp_path, capsys):
    mazes = dict.fromkeys(
        ["level1.txt", "level2.txt", "other.txt", "rings.txt", "more/b.txt"], "#P.#"
    )
    source = START + LATE + OWN
    publish(write(tmp_path, {"g.py": source, "late.json": "1", **mazes}), tmp_path / "page.html")
    assert own_files(tmp_path / "page.html") == {"g.py", "level1.txt", "level2.txt", "b.txt"}
    told = capsys.readouterr().out
    assert "g.py, line 4: late.json is not in the page" in told
    assert 'g.py, line 2: "rings" is the bundled maze' in told


SEARCH = """\
import pathlib
MAZES = []
for path in sorted(pathlib.Path("levels").iterdir()):
    try:
        MAZES.append(Maze.parse(path.read_text()) if path.stem == "notes" else Maze.load(path))
    except ValueError:
        pass
"""


def test_a_crash_on_a_key_is_refused(tmp_path):
    source = OWN.replace("    def tick", "    def press(s, k): s.no\n    def tick")
    with pytest.raises(PublishError, match="after the key 'a': AttributeError"):
        publish(write(tmp_path, {"g.py": source}), tmp_path / "page.html")


CONTROLS = """\
    uses_keys = ["space"]
    def press(self, key): assert key != "space" or FAILS != "press"
    def click(self, x, y): assert FAILS != "click"
    def steer2(self, way): assert FAILS != "steer2"
    def tick(self):
        assert "space" not in self.held or FAILS != "held"
"""


@pytest.mark.parametrize("part", ["press", "click", "steer2", "held"])
def test_the_trial_uses_every_control_that_a_game_has(tmp_path, part):
    source = OWN.replace("    def tick(self):\n", CONTROLS) + f"FAILS = {part!r}"
    with pytest.raises(PublishError, match=f'AssertionError.*FAILS != "{part}"'):
        publish(write(tmp_path, {"g.py": source}), tmp_path / "page.html")


def test_it_says_when_a_phone_would_have_no_button_for_a_key(tmp_path, capsys):
    source = OWN.replace("    def tick", "    def press(self, key): pass\n    def tick")
    publish(write(tmp_path, {"g.py": source}), tmp_path / "page.html")
    assert "a phone gets buttons only for those that it names" in capsys.readouterr().out


def test_a_file_in_utf_16_is_said_to_be_so(tmp_path):
    (tmp_path / "g.py").write_text(OWN, encoding="utf-16")
    with pytest.raises(PublishError, match="g.py is saved as UTF-16"):
        publish(tmp_path / "g.py", tmp_path / "page.html")


def test_a_maze_may_have_any_name_and_a_text_that_failed_to_load_as_one_stays_out(tmp_path, capsys):
    source = START + SEARCH + "def make_game():\n    return Game(MAZES)\n"
    files = {"g.py": source, "levels/first": "#P.#", "levels/diary.txt": "Dear diary"}
    game = write(tmp_path, files | {"levels/notes.txt": "Buy milk", "levels/answers.py": "A = 1"})
    (tmp_path / "levels/old.txt").write_bytes("Chère Zoé".encode("latin-1"))
    publish(game, tmp_path / "page.html")
    assert own_files(tmp_path / "page.html") == {"g.py", "first"}
    assert "diary.txt is left out" in capsys.readouterr().out


def test_it_says_when_a_page_had_another_game_in_it(tmp_path, capsys):
    titled = OWN.replace("    def __init__", "    title = 'Cats & dogs'\n    def __init__")
    told = []
    for source in (titled, titled, OWN):
        publish(write(tmp_path, {"g.py": source}), tmp_path / "page.html")
        told.append(re.findall('replaces a different game.*"(.*)"', capsys.readouterr().out))
    assert told == [[], [], ["Cats & dogs"]]
