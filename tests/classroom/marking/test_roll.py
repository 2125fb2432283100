"""Who is who in a download, and what becomes of each file. No kernel is needed for that."""

import errno
import io
import json
import re
import shutil
import sys
import tarfile
from ast import literal_eval
from pathlib import PurePosixPath

import pytest

from chase_classroom.cli import main
from chase_classroom.marking.download import handins, unpacking
from chase_classroom.marking.download.handins import MarkingError, furnish
from chase_classroom.marking.download.roll import take_roll
from tests.classroom.marking.handed_in import LESSON, cell, hand_in, zipped

IN_LESSON = {"1": "exits", "4": "frightened_state", "6": "bfs"}
STAMP = "attempt_2025-01-31-09-15-00"
SUBMITTERS = """
submission_901:
  :submitters:
  - :name: Ada King
    :sid: '0011'
    :email: ada@example.edu
  :created_at: 2025-01-31 09:15:00.000000000 Z
submission_902:
  :submitters:
  - {":name": Bob, ":sid": null, ":email": bob@example.edu}
  - {":name": No, ":email": no@example.edu}
"""


def notebook(lesson="1"):
    return json.dumps({"cells": [cell("", [f"exercise:{IN_LESSON[lesson]}"])]})


def files(paths):
    """From `a.ipynb | b.ipynb:4`, where b is lesson 04 and a is lesson 01."""
    pairs = [path.partition(":")[::2] for path in paths.split(" | ")]
    return {name: notebook(n or "1") if ".ipynb" in name else "text" for name, n in pairs}


def roll(tmp_path, content, **options):
    content = files(content) if isinstance(content, str) else content
    return take_roll(hand_in(tmp_path / "class", content), tmp_path, **options)


def counts(found):
    return {student.name: len(student.notebooks) for student in found.students}


def own_names(found):
    return {one.name: [(str(f.name), f.attempt) for f in one.files] for one in found.students}


@pytest.mark.parametrize(
    ("path", "student", "name"),
    [
        ("Ada King/week 1/a.ipynb", "Ada King", "week 1/a.ipynb"),
        (f"kingada_4711_90210_{LESSON}", "kingada", LESSON),
        ("kingada_LATE_4711_90210_my_maze.txt", "kingada", "my_maze.txt"),
        ("LATE_anon_x7Kq2_90210_a.ipynb", "anon_x7Kq2", "a.ipynb"),
        (f"Ada King_4711_assignsubmission_file_{LESSON}", "Ada King", LESSON),
        ("Ada King_4711_assignsubmission_file/a.ipynb", "Ada King", "a.ipynb"),
        (f"Week_1_aking_{STAMP}_a_b.ipynb", "aking", "a_b.ipynb"),
        ("4711-90210 - Ada King - Jan 31, 2025 915 AM - a.ipynb", "Ada King", "a.ipynb"),
        (f"ada_king_{LESSON}", "ada_king", f"ada_king_{LESSON}"),
        ("01_maze_parsing - Ada (1).ipynb", "Ada", "01_maze_parsing - Ada (1).ipynb"),
        ("student_01.ipynb", "student_01", "student_01.ipynb"),
        ("Zoe\u0308/a.ipynb", "Zoë", "a.ipynb"),
    ],
)
def test_a_path_tells_the_student_and_their_name_for_the_file(tmp_path, path, student, name):
    found = own_names(roll(tmp_path, path))
    assert list(found) == [student] and found[student][0][0] == name


TWO = {"ada": 1, "bob": 1}
CLASSES = {
    "ada/work.ipynb | bob/work.ipynb": TWO,
    "ada/work.ipynb | bob/work.ipynb:4 | cy/essay.pdf": TWO | {"cy": 0},
    "ada/draft/work.ipynb | ada/final/work.ipynb | bob/work.ipynb": {"ada": 2, "bob": 1},
    "ada/foo.ipynb | ada/bar.ipynb | bob/work.ipynb": {"ada": 2, "bob": 1},
    "ada/work.ipynb | ada/work(1).ipynb | bob/work.ipynb": {"ada": 2, "bob": 1},
    "ada/kingada_4711_90210_work.ipynb | bob/work.ipynb": TWO,
    "ada/submission_1/a.ipynb | ada/submission_2/a.ipynb | bob/a.ipynb": {"ada": 2, "bob": 1},
    "ada/work.ipynb | bob.ipynb": TWO,
    "ada/work.ipynb | late/bob/work.ipynb": TWO,
    "ada/01.ipynb | resits/bob.ipynb | resits/cy.ipynb": TWO | {"cy": 1},
    "hw34/pacman.ipynb | ps12/pacman.ipynb:4 | jd56/pacman.ipynb": dict.fromkeys(
        ["hw34", "jd56", "ps12"], 1
    ),
    "hw10/ada/a.ipynb | hw10/bob/a.ipynb | hw11/ada/a.ipynb:4": {"ada": 2, "bob": 1},
    "Li/a.ipynb | li/a.ipynb | li_1/a.ipynb | li_2/a.ipynb": dict.fromkeys(
        ["Li", "li", "li_1", "li_2"], 1
    ),
    "1/a.ipynb | 2/a.ipynb | group 1/a.ipynb | group 4/a.ipynb:4": dict.fromkeys(
        ["1", "2", "group 1", "group 4"], 1
    ),
    "week1/ada/a.ipynb | week1/bob/a.ipynb | week4/ada/a.ipynb:4": {"ada": 2, "bob": 1},
    "eve_04/work.ipynb:4 | eve_06/work.ipynb:6 | bob_04/work.ipynb:4": {"bob_04": 1, "eve": 2},
    # nbgrader
    "submitted/ada/ps1/a.ipynb | submitted/ada/ghosts/a.ipynb:4 | submitted/bob/ps1/a.ipynb | "
    "source/ps1/a.ipynb | release/ps1/a.ipynb | autograded/ada/ps1/a.ipynb | gradebook.db": {
        "ada": 2,
        "bob": 1,
    },
    # Gradescope, without its list
    "assignment_123_export/submission_1/a.ipynb | assignment_123_export/submission_2/a.ipynb": {
        "submission_1": 1,
        "submission_2": 1,
    },
    # Canvas
    "ada_11_900_a.ipynb | ada_11_950_b.ipynb | bob_LATE_12_901_a.ipynb | cy_13_text.html": {
        "ada": 2,
        "bob": 1,
        "cy": 0,
    },
    "anon_aB3dE_900_a.ipynb | LATE_anon_aB3dE_950_a-1.ipynb | anon_ab3de_901_a.ipynb": {
        "anon_aB3dE": 2,
        "anon_ab3de": 1,
    },
    "ada_11_900_a.ipynb | by mail/bob_12_901_a.ipynb": TWO,
    "week1/ada_11_assignsubmission_file/a.ipynb | ill/bob_12_assignsubmission_file/a.ipynb": TWO,
    "4711_900_a.ipynb | LATE_4711_950_a-1.ipynb | LATE_4712_901_a.ipynb": {"4711": 2, "4712": 1},
    "lee_4_17_a.ipynb | lee_4_18_a-1.ipynb | kim_5_19_a.ipynb": {"kim": 1, "lee": 2},
    "ada/lab_1_2_a.ipynb | ada/lab_4_2_a.ipynb:4 | bob/a.ipynb": {"ada": 2, "bob": 1},
    "ada_2025_900_a.ipynb | ada_2025_950_a-1.ipynb | bob_12_901_a.ipynb | cy_13_902_a.ipynb": {
        "ada": 2,
        "bob": 1,
        "cy": 1,
    },
    # Moodle and Blackboard
    "Li_11_assignsubmission_file/a.ipynb | Li_12_assignsubmission_file/a.ipynb | "
    "Li_12_assignsubmission_onlinetext/onlinetext.html": {"Li (11)": 1, "Li (12)": 1},
    f"Lab_1_a_li_{STAMP}_a.ipynb | Lab_4_a_li_{STAMP}_a.ipynb:4 | Lab_4_b_li_{STAMP}_a.ipynb:4": {
        "a_li": 2,
        "b_li": 1,
    },
    f"Maze_game_ada_{STAMP}_a.ipynb | Maze_game_bob_{STAMP}_a.ipynb": TWO,
    "new_12_900_a.ipynb | new_12_950_a-1.ipynb | li_13_901_a.ipynb": {"li": 1, "new": 2},
    # Mail
    "hw34.ipynb | jd56.ipynb": {"hw34": 1, "jd56": 1},
    "राम.ipynb | रीमा.ipynb | มานี.ipynb | มานู.ipynb": dict.fromkeys(
        ["राम", "रीमा", "มานี", "มานู"], 1
    ),
    "Priya.ipynb | Priya V.ipynb | Priya v2.ipynb": {"Priya": 2, "Priya V": 1},
    "eve_04.ipynb:4 | eve_06.pdf | bob_04.pdf | cy.ipynb": {"bob": 0, "cy": 1, "eve": 1},
    "eve_04.ipynb:4 | eve_06.ipynb:6 | bob_04.ipynb:4": {"bob": 1, "eve": 2},
    "04-Eve.ipynb:4 | eve_routing.ipynb:6 | EveLab1.ipynb | bob_hw1.ipynb": {"bob": 1, "Eve": 3},
    "ada_01.ipynb | ada_01_v2.ipynb | ada_01-Copy1.ipynb | bob.ipynb": {"ada": 3, "bob": 1},
    "student_01.ipynb | student_04.ipynb:4 | student_04_06.ipynb:6": {
        "student_01": 1,
        "student_04": 2,
    },
    "ada_maze.ipynb:4 | ada_king.ipynb:4 | jli2.ipynb | jli3.ipynb": dict.fromkeys(
        ["ada_king", "ada_maze", "jli2", "jli3"], 1
    ),
    "ada.ipynb | ada.pdf | bob.ipynb | cy.pdf | di_lab1.py | di.html | roster.csv | index.html": TWO
    | {"cy": 0, "di": 0},
}


@pytest.mark.parametrize("paths", CLASSES, ids=lambda paths: paths[:60])
@pytest.mark.parametrize("wrapper", ["", "week1/", "Downloads/CS101 autumn/all/", "zip"])
def test_a_class_is_the_same_however_it_is_wrapped(tmp_path, paths, wrapper):
    content = {wrapper + name: text for name, text in files(paths).items()}
    if wrapper == "zip":
        content = {"submissions.zip": zipped(files(paths) | {"__MACOSX/._ada": ""})}
    if sys.platform != "linux" and paths.startswith("Li/") and wrapper != "zip":
        pytest.skip("this disk may not tell Li from li")
    try:
        found = roll(tmp_path, content)
    except MarkingError as doubt:  # a wrapper with a name of its own may be a student
        assert "CS101" in wrapper and "--depth 4" in str(doubt)
        found = roll(tmp_path, content, depth=4)
    assert counts(found) == CLASSES[paths]


@pytest.mark.parametrize(
    ("paths", "if_one", "if_two"),
    [
        ("work.ipynb | work(1).ipynb", 1, 2),
        ("mail/work.ipynb | mail/work (1).ipynb:4", 1, 2),
        ("pacman.ipynb | pacman(1).ipynb | bob.ipynb", 2, 3),
        ("pacman.ipynb | pacman-2.ipynb", 1, 2),
        (f"{LESSON} | 04_state_pattern.ipynb:4", 1, 2),
        ("eve04.ipynb:4 | eve06.ipynb:6", 1, 2),
        ("ada_paths.ipynb:6 | ada_ghosts.ipynb:4 | bob_ghosts.ipynb:4", 2, 3),
        (f"{LESSON} | 01_maze_parsing 2.ipynb", 1, 2),
        ("ai_101_2025_ada.ipynb | ai_101_2025_bob.ipynb | ml_202_2025_cy.ipynb", 2, 3),
        ("monday/ada.ipynb | monday/bob.pdf", 1, 2),
        ("ada_new.ipynb | ada_maze.ipynb", 1, 2),
        ("ada/a.ipynb | ada (1)/a.ipynb", 1, 2),
        ("section A/li/a.ipynb | section B/li/a.ipynb", 1, 2),
        ("Li_11_assignsubmission_file_a.ipynb | Li_52_assignsubmission_file_a.ipynb:4", 1, 2),
        ("physics_2025_1001_ada.ipynb | physics_2025_1002_bob.ipynb", 1, 2),
        ("CS101_2025_1001_ada.ipynb | CS101_2025_1002_bob.ipynb:4", 1, 2),
        ("bio_310_8800123_lab.ipynb | bio_310_8800124_lab.ipynb | bio_310_8800125_lab.ipynb", 1, 3),
        ("tuesday/a_01.ipynb | tuesday/b_01.ipynb | friday/c_01.ipynb", 2, 3),
        ("tuesday/a_01.ipynb | tuesday/b_01.ipynb | cy/work.ipynb", 2, 3),
        ("tuesday/student_1.ipynb | tuesday/student_2.ipynb | cy/work.ipynb", 2, 3),
        ("monday/ada/a.ipynb | monday/bob/a.ipynb | friday/cy/a.ipynb", 2, 3),
        ("monday/ada.ipynb | monday/bob.ipynb | friday/cy.ipynb", 2, 3),
        ("monday/ada/a.ipynb | monday/bob/b.ipynb:4", 1, 2),
        ("monday/ada/a.ipynb | monday/bob/essay.pdf", 1, 2),
        ("ada.ipynb | monday/bob.ipynb | monday/cy.ipynb", 2, 3),
        ("week1/José.ipynb | week4/Jose.ipynb:4", 1, 2),
        ("week1/Zoë Müller/a.ipynb | week4/zoe_mueller/a.ipynb:4", 1, 2),
        ("AdaKing_Lab1.ipynb | ada_king_lab4.ipynb:4", 1, 2),
    ],
)
def test_a_doubt_is_refused_and_each_option_offered_settles_it(
    tmp_path, capsys, paths, if_one, if_two
):
    line = ["grade", str(hand_in(tmp_path / "class", files(paths)))]
    assert main([*line, "--out", str(tmp_path / "marks.csv")]) == 2
    options = re.findall(r"add (--\w+) (\w+)", capsys.readouterr().err)
    for option, students in zip(options, [if_one, if_two], strict=True):
        assert main([*line, "--list", *option]) == 0
        assert capsys.readouterr().out.startswith(f"Found {students} student")
    assert [path.name for path in tmp_path.iterdir()] == ["class"]


def test_files_from_mail_in_a_folder_of_any_name_are_not_taken_for_one_students(tmp_path):
    with pytest.raises(MarkingError, match="--depth 3"):
        roll(tmp_path, "monday/saved/work.ipynb | monday/saved/work(1).ipynb")


def test_at_depth_0_the_folder_is_one_student(tmp_path):
    assert counts(roll(tmp_path, "a.ipynb | b/c.ipynb", depth=0)) == {"class": 2}


def test_namesakes_stay_apart_and_a_second_upload_is_later(tmp_path):
    found = roll(tmp_path, "li_111_900_a.ipynb | li_111_950_a-1.ipynb | li_222_901_a.ipynb")
    assert own_names(found) == {
        "li (111)": [("a.ipynb", 0), ("a-1.ipynb", 1)],
        "li (222)": [("a.ipynb", 0)],
    }


@pytest.mark.parametrize(
    "uploads",
    [
        {"lesson-2": 0, "lesson-2-1": 1},
        {"lesson-1": 0, "lesson_fixed": 0},
        {"a": 0, "a-1": 1, "fixed": 1, "a-2": 2},
        {"a-1": 0, "a-2": 1},
    ],
)
def test_a_number_in_a_canvas_name_begins_an_attempt_only_after_that_name(tmp_path, uploads):
    paths = [f"li_11_{998 + n}_{name}.ipynb" for n, name in enumerate(uploads)]
    found = roll(tmp_path, " | ".join(paths), layout="canvas")
    assert {file.name.stem: file.attempt for file in found.students[0].files} == uploads


def test_two_spellings_of_a_name_with_the_same_lesson_are_two_students_and_pointed_out(tmp_path):
    assert roll(tmp_path, "Jose.ipynb | José.ipynb").students[1].remarks == ["not counted as Jose"]


def test_gradescopes_list_names_its_folders_and_each_of_a_group(tmp_path):
    content = files("submission_901/a.ipynb | submission_902/a.ipynb | submission_903/a.ipynb")
    found = roll(tmp_path, content | {"submission_metadata.yml": SUBMITTERS})
    assert counts(found) == {"Ada King": 1, "Bob": 1, "No": 1, "submission_903": 1}
    assert found.students[1].remarks == ["in a group: submission_902"]
    with pytest.raises(MarkingError, match="submission_metadata.yml is damaged"):
        roll(tmp_path, {"submission_metadata.yml": "submission_901: ["})


def test_clutter_and_earlier_marks_are_nobodys_work(tmp_path):
    clutter = "__MACOSX/ada/a.ipynb | ada/._a.ipynb | .DS_Store | index.html"
    earlier = "marks.csv | marks-summary.html | marks-feedback/ada.html"
    found = roll(tmp_path, f"ada/a.ipynb | {clutter} | {earlier}")
    assert counts(found) == {"ada": 1} and len(found.strays) == 6


def test_the_list_shows_every_student_and_every_file_that_is_not_marked(tmp_path, capsys):
    content = files(
        "ada_LATE_11_900_a.ipynb | ada_LATE_11_901_a-1.ipynb | ada_LATE_11_902_b.ipynb:4 | "
        "bob_12_903_a.pdf | cy_13_904_a.rar | Ada King.ipynb | list\x1b.csv | .DS_Store"
    )
    content |= {"di_14_905_a.ipynb": "", "di_14_906_a.zip": "no zip", "di_14_907_b.txt": notebook()}
    (tmp_path / "all.zip").write_bytes(zipped(content | {"eve/": ""}))
    assert main(["grade", str(tmp_path / "all.zip"), "--list", "--lessons", "1"]) == 2  # the rar
    assert capsys.readouterr().out.splitlines() == [
        "Found 6 students, named by Canvas:",
        "  ada       3 notebooks  lesson 01, 04; late; versions of lesson 01: a.ipynb, a-1.ipynb",
        "  Ada King  1 notebook   lesson 01; not named like the rest; not counted as ada",
        "  bob       0 notebooks",
        "  cy        0 notebooks",
        "  di        2 notebooks  lesson 01",
        "  eve       0 notebooks  not named like the rest",
        "Not marked:",
        "  ada_LATE_11_902_b.ipynb is lesson 04, which --lessons leaves out",
        "  bob_12_903_a.pdf is not a notebook",
        "  cy_13_904_a.rar is an archive, but no zip",
        "  di_14_905_a.ipynb is empty",
        "  di_14_906_a.zip cannot be unpacked: File is not a zip file",
        "  eve is an empty folder",
        "  list\\x1b.csv is not a notebook, and is nobody's",
        "  .DS_Store is hidden, or was made by a tool",
    ]


def test_an_archive_is_unpacked_elsewhere_and_a_broken_one_is_noted(tmp_path):
    content = {
        "ada_111_900_work.zip": zipped({"course/a.ipynb": "{}"}),
        "bo/work.zip": "no archive",
    }
    ada, bo = roll(tmp_path, content).students
    assert [str(file.name) for file in ada.notebooks] == ["course/a.ipynb"]
    assert tmp_path / "class" not in ada.notebooks[0].path.parents
    assert bo.files[0].problem.startswith("cannot be unpacked")


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


PAIR = {"a.ipynb": notebook(), "helper.py": "right"}
FROM_WINDOWS = {f"my\\course\\{name}": text for name, text in PAIR.items()}


@pytest.mark.parametrize(
    "content",
    [
        {"ada.zip": zipped({"inner.ZIP": zipped({"deep/again.zip": zipped(PAIR)})})},
        {"ada.zip": zipped({"my\\": "", **FROM_WINDOWS})},
        {f"ada/{name}": text for name, text in FROM_WINDOWS.items()},
        {"ada.zip": zipped({f"../../C:/{name}": text for name, text in PAIR.items()})},
        {"ada.zip": zipped({f"{'long?' * 99}/{name}": text for name, text in PAIR.items()})},
        {"ada/helper-1.py": "quite wrong", **{f"ada/{name}": text for name, text in PAIR.items()}},
        {"ada.tar.gz": tarred({f"./{name}": text for name, text in PAIR.items()})},
        {"ada/new.zip": zipped(PAIR), "ada/old.zip": zipped({"helper.py": "quite wrong"})},
        {"ada.ipynb": notebook(), "ada_helper.py": "right"},
        {"ada.ipynb": json.dumps({"cells": [cell("import helper")]}), "helper.py": "right"},
        {"ada/a.ipynb": notebook(), "ada/helper (1).py": "right"},
        {
            "ada_11_900_a.ipynb": notebook(),
            "ada_11_901_helper.py": "quite wrong",
            "ada_11_950_helper-1.py": "right",
        },
    ],
    ids=lambda content: list(content)[-1],
)
def test_a_helper_lies_beside_the_notebook_when_that_is_run(tmp_path, content):
    (ada,) = roll(tmp_path, content).students
    home = furnish(tmp_path / "scratch", ada.notebooks[0], ada.files)
    assert ada.name == "ada" and (home / "helper.py").read_text() == "right"
    assert home.is_relative_to(tmp_path / "scratch") and ".." not in home.parts


@pytest.mark.parametrize(
    "literal",
    [r"r'data\Mine.txt'", r'"data\\mine.txt"', "'./Data/MINE.txt'", r"r'.\data\Mine.txt'"],
)
def test_a_file_is_found_as_windows_would_find_it(tmp_path, literal):
    work = json.dumps({"cells": [cell(f"print('it is', open({literal}).read())")]})
    (ada,) = roll(tmp_path, {"ada/a.ipynb": work, "ada/data/Mine.txt": "right"}).students
    home = furnish(tmp_path / "scratch", ada.notebooks[0], ada.files)
    assert (home / literal_eval(literal)).read_text() == "right"


def test_a_name_from_a_mac_and_a_name_that_is_there_twice_are_both_kept(tmp_path):
    data = zipped({"ZoXX.ipynb": notebook(), "ZoYY.ipynb": notebook()})
    data = re.sub(b"ZoXX|ZoYY", "Zoë".encode(), data)
    assert counts(roll(tmp_path, {"all.zip": data}, layout="separate", depth=2)) == {
        "Zoë": 1,
        "Zoë (1)": 1,
    }


def test_two_of_one_name_are_told_apart_by_where_they_lie(tmp_path):
    found = roll(tmp_path, "week1/li.ipynb | week2/li.ipynb", layout="separate")
    assert list(counts(found)) == ["li (week1/li.ipynb)", "li (week2/li.ipynb)"]


def test_a_loose_helper_that_two_students_import_is_nobodys(tmp_path):
    work = json.dumps({"cells": [cell("import paths")]})
    found = roll(tmp_path, {"ada.ipynb": work, "bob.ipynb": work, "paths.py": ""})
    assert counts(found) == TWO and [str(file.where) for file in found.strays] == ["paths.py"]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights there")
def test_a_link_that_leads_in_a_circle_is_listed(tmp_path):
    hand_in(tmp_path, {"class/ada/work.ipynb": notebook()})
    (tmp_path / "class/ada/up").symlink_to("..")
    (ada,) = roll(tmp_path, {}).students
    assert [file.problem for file in ada.files] == ["is a link that leads to no file", ""]


def test_the_largest_files_give_way_when_all_together_are_too_large(tmp_path, monkeypatch):
    content = {"film": "x" * 12_000, "song": "x" * 11_000, "a.ipynb": notebook()}
    archive = unpacking.Found(hand_in(tmp_path, {"a": zipped(content)}) / "a", PurePosixPath())
    found = unpacking._Unpacker(tmp_path, room=25_000).unpack(archive)
    assert [file.where.name for file in found if file.problem] == ["film"]
    monkeypatch.setattr(handins, "MAX_BYTES", 15_000)
    (ada,) = roll(tmp_path, {"ada.zip": zipped(content)}).students
    home = furnish(tmp_path / "scratch", ada.notebooks[0], ada.files)
    assert (home / "song").exists() and not (home / "film").exists()


def test_an_archive_loses_only_what_is_too_large_or_too_deep(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_BYTES", 1000)
    deep = zipped(PAIR)
    for _ in range(4):
        deep = zipped({"z.zip": deep})
    (ada,) = roll(
        tmp_path, {"ada.zip": zipped({"film": "x" * 1001, "z.zip": deep, **PAIR})}
    ).students
    assert {file.name.name: file.problem for file in ada.files} == {
        "a.ipynb": "",
        "helper.py": "",
        "film": "cannot be unpacked: it is too large",
        "z.zip": "cannot be unpacked: it lies inside 5 archives",
    }


@pytest.mark.parametrize("fault", [errno.EMFILE, errno.ENOSPC])
def test_a_fault_of_the_machine_is_not_put_down_to_a_file(tmp_path, monkeypatch, fault):
    content = {"ada.zip": zipped(PAIR)}
    (ada,) = roll(tmp_path, content).students

    def fail(*_):
        raise OSError(fault, "no more")

    monkeypatch.setattr(shutil, "copyfileobj", fail)
    with pytest.raises(OSError, match="no more"):
        roll(tmp_path, content)
    monkeypatch.setattr(shutil, "copytree", lambda *_, **__: None)
    monkeypatch.setattr(shutil, "copyfile", fail)
    with pytest.raises(OSError, match="no more"):
        furnish(tmp_path / "scratch", ada.notebooks[0], ada.files)
