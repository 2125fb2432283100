"""Points, class lists and totals. Each notebook says which exercises it passes, with no kernel."""

import csv
import json
import unicodedata
from pathlib import Path

import pytest

from chase.course.checks.result import Result
from chase_classroom.cli import main
from chase_classroom.marking import classroom
from tests.classroom.marking.handed_in import IDS, cell, hand_in

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77),Lesson 01 (88),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,5.00,(read only)
"King, Ada",4711,0012345,aking,A,9,,90
"Li, Wei",4712,0012346,wli,A,8,,80
"Li, Wei",4713,0012347,wli2,B,7,,70
"Müller, Zoë",4714,0012348,zmuller,B,6,,60
"Student, Test",4799,,0f3a5c7e9b1d2f4a6c8e0b1d3f5a7c9e1b2d4f6a,A and B,,,
"""
MOODLE = """\
"First name","Last name","ID number",Institution,"Email address","Quiz: One (Real)","Course total (Real)","Last downloaded from this course"
Ada,King,007,,aking@example.org,9.00,9.00,1735000000
Zoë,Müller,008,,zm@example.org,-,-,1735000000
"""  # noqa: E501
WORKSHEET = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 51","Wei Li",w1@example.org,Submitted,,5.00,-,Good
"Participant 52","Wei Li",w2@example.org,Submitted,,5.00,-,
"""  # noqa: E501


def work(passes, ids=IDS):
    """Lesson 01, of which the first so many exercises pass."""
    cells = [
        cell("passed" if n < passes else "failed", [f"exercise:{id}"]) for n, id in enumerate(ids)
    ]
    return json.dumps({"cells": cells})


def start(passes):
    return work(passes, ["next_cell"])


@pytest.fixture
def grade(tmp_path, monkeypatch, capsys):
    async def mark(paper, settings, nursery):
        cells = json.loads(paper.file.path.read_bytes())["cells"]
        said = {each["metadata"]["tags"][0].partition(":")[2]: each["source"] for each in cells}
        paper.results = {e.id: Result(e.id, said.get(e.id, "missing"), "") for e in paper.exercises}

    def grade(files, *options, roster=None, week="marks", status=0):
        hand_in(tmp_path / f"in-{week}", files)
        if roster is not None:
            hand_in(tmp_path, {"roster.csv": roster})
            options += ("--roster", "roster.csv")
        assert main(["grade", f"in-{week}", "--out", f"{week}.csv", *options]) == status
        grade.said = "".join(capsys.readouterr())
        if status or "--list" in options:
            return grade.said
        with open(f"{week}-gradebook.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    monkeypatch.setattr(classroom, "_mark", mark)
    monkeypatch.chdir(tmp_path)
    return grade


def test_a_student_has_one_row_with_each_lesson_and_a_total(grade):
    files = {"ada/a.ipynb": work(4), "ada/b.ipynb": start(1), "=1+1/a.ipynb": work(2)}
    assert grade(files) == [
        ["Student", "Lesson 00", "Lesson 01", "Total"],
        ["'=1+1", "0", "2", "2"],
        ["ada", "1", "4", "5"],
    ]


def test_points_come_from_a_file_and_from_the_command_and_leave_the_passes_alone(grade):
    Path("points.csv").write_bytes(b"\xef\xbb\xbfExercise;Points\r\nexits;2,5\r\nFind_Cells;9\r\n")
    given = ["points.csv", "find_cells=0.1", "parse_maze=0.2", "outline=optional"]
    assert grade({"ada.ipynb": work(4)}, "--points", *given)[1] == ["ada", "2.8", "2.8"]
    assert "2.8&nbsp;of&nbsp;3.8" in Path("marks-feedback/ada.html").read_text("utf-8")
    assert "ada,01,exits,1,\n" in Path("marks.csv").read_text("utf-8")


def test_an_optional_exercise_is_in_no_total_until_it_is_required(grade):
    ids = [each.id for each in classroom.catalog.all_exercises() if each.lesson == 6]
    core = [id for id in ids if id != "route"]
    files = {"ada.ipynb": work(len(core), [*core, "route"]), "bob.ipynb": work(99, ids)}
    rows = grade(files, "--points", "route=3")
    assert rows[1][1] == rows[2][1] == str(len(core)) and "route=required" in grade.said
    page = Path("marks-feedback/ada.html").read_text("utf-8")
    assert f"passed <b>{len(core)}&nbsp;of&nbsp;{len(core)}" in page
    assert grade(files, "--points", "route=3", "route=required")[2][1] == str(len(core) + 3)


def test_canvas_gets_its_own_columns_back_and_no_other_marks(grade):
    files = {
        "kingada_LATE_4711_900_a.ipynb": work(5),
        "liwei_4713_901_a.ipynb": work(3),
        "gonebob_4800_902_a.ipynb": work(1),
    }
    assert grade(files, roster=CANVAS) == [
        [*CANVAS.split(",")[:5], "Lesson 01 (88)", "Total (Final Points)"],
        ["Points Possible", "", "", "", "", "5", "(read only)"],
        ["King, Ada", "4711", "0012345", "aking", "A", "5", "5"],
        ["Li, Wei", "4712", "0012346", "wli", "A", "0", "0"],
        ["Li, Wei", "4713", "0012347", "wli2", "B", "3", "3"],
        ["Müller, Zoë", "4714", "0012348", "zmuller", "B", "0", "0"],
    ]
    for text in grade.said, Path("marks-summary.html").read_text("utf-8"):
        assert "Handed in nothing: Wei Li (4712); Zoë Müller (4714)" in text
        assert "in no row: gonebob" in text


def test_a_namesake_with_another_canvas_number_gets_nobodys_row(grade):
    rows = grade({"kingada_5000_900_a.ipynb": work(5)}, roster=CANVAS)
    assert rows[2][-2:] == ["", ""] and "kingada may be Ada King (4711)" in grade.said


SAVED = {
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "tabs in UTF-16": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "a mark": lambda text: text.encode("utf-8-sig"),
    "Windows' own": lambda text: text.encode("cp1252"),
    "an old Mac's line ends": lambda text: text.replace("\n", "\r").encode(),
    "a title and gaps": lambda text: ("sep=,\nGames, 2025\n\n" + text + ",,,\n\n").encode(),
    "spaces": lambda text: text.replace(",", ", ").encode(),
    "a last comma": lambda text: text.replace("\n", ",\n").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_moodles_list_reads_alike_however_it_is_saved(grade, how):
    files = {"Zoë Müller_51_assignsubmission_file_/a.ipynb": work(2), "AKing.ipynb": work(4)}
    assert grade(files, roster=SAVED[how](MOODLE)) == [
        [
            "First name",
            "Last name",
            "ID number",
            "Institution",
            "Email address",
            "Lesson 01",
            "Total",
        ],
        ["Ada", "King", "007", "", "aking@example.org", "4", "4"],
        ["Zoë", "Müller", "008", "", "zm@example.org", "2", "2"],
    ]


def test_moodles_worksheet_tells_namesakes_apart_and_gets_its_grade(grade):
    files = {f"Wei Li_{n}_assignsubmission_file_a.ipynb": work(n - 50) for n in (51, 52)}
    rows = grade(files, roster=WORKSHEET)
    assert [(row[0], row[3]) for row in rows] == [
        ("Identifier", "Grade"),
        ("Participant 51", "1"),
        ("Participant 52", "2"),
    ]
    assert "Feedback comments" not in rows[0] and "maximum grade" not in grade.said
    grade(files, "--points", "exits=2", roster=WORKSHEET)
    assert "maximum grade is 5.00, but Grade is out of 6" in grade.said


LIST = """\
NAME,Student ID,Username
"King, Ada",0012345,aking
"MÜLLER, Zoë",0012346,zm
"van der Berg, Jan",0012347,jan
"O'Neil, Jan",0012348,joneil
"Li, Wei",0012349,wli
"Li, Wei",0012350,wli2
"Søren Łuk",0012351,sl
李雷,0012352,ll
"""


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("ada king", "0012345"),
        ("KING, Ada", "0012345"),
        ("kingada", "0012345"),
        ("12345", "0012345"),
        ("0012345 Ada", "0012345"),
        ("Zoe Muller", "0012346"),
        ("mueller_zoe", "0012346"),
        (unicodedata.normalize("NFD", "Zoë Müller"), "0012346"),
        ("vanderbergjan", "0012347"),
        ("Jan ONeil", "0012348"),
        ("WLI2", "0012350"),
        ("Wei Li 0012349", "0012349"),
        ("luk soren", "0012351"),
        ("李雷", "0012352"),
    ],
)
def test_a_name_or_a_number_is_matched_in_any_fair_spelling(grade, name, id):
    rows = grade({f"{name}/a.ipynb": work(3)}, "--depth", "1", roster=LIST)
    assert [row[1] for row in rows if row[-1] == "3"] == [id]


@pytest.mark.parametrize(
    ("name", "blank"),
    [
        ("Wei Li", [49, 50]),
        ("ada", [45]),
        ("Ada M King", [45]),
        ("Ada Kign", [45]),
        ("jan", [47, 48]),
        ("Ada King 0012346", [45, 46]),
    ],
)
def test_a_doubtful_match_is_reported_and_leaves_cells_empty(grade, name, blank):
    rows = grade({f"{name}/a.ipynb": work(3)}, "--depth", "1", roster=LIST)
    assert [int(row[1][-2:]) for row in rows if not row[-1]] == blank
    assert {row[-1] for row in rows[1:]} == {"", "0"} and f"{name} may be" in grade.said


def test_the_instructor_settles_a_doubt(grade):
    files = {"Wei Li/a.ipynb": work(3), "ada/a.ipynb": work(2)}
    assert "Wei Li may be" in grade(files, "--list", roster=LIST)
    rows = grade(files, "--match", "wei li=wli2", "ada=", roster=LIST)
    assert [row[-1] for row in rows[1:]] == list("00000300")


def test_two_hand_ins_share_a_row_only_if_they_are_of_different_lessons(grade):
    files = {"aking/a.ipynb": work(3), "0012345/a.ipynb": start(1)}
    files |= {"zm/a.ipynb": work(1), "Zoe Muller/a.ipynb": work(2)}
    rows = grade(files, "--layout", "separate", roster=LIST)
    assert [row[3:] for row in rows[1:3]] == [["1", "3", "4"], ["", "", ""]]


def test_a_rosters_text_stays_text(grade):
    rows = grade({"ada.ipynb": work(1)}, roster="Name,=Note\nada,@SUM(A1)\n<b>bob</b>,+1\n")
    assert [row[1] for row in rows] == ["'=Note", "'@SUM(A1)", "'+1"]
    assert "<b>bob" not in Path("marks-summary.html").read_text("utf-8")


def test_the_weeks_add_up_and_a_late_hand_in_wipes_out_nothing(grade):
    grade({"kingada_4711_900_a.ipynb": start(1)}, roster=CANVAS, week="one")
    files = {"kingada_4711_901_a.ipynb": work(4), "liwei_4713_902_a.ipynb": start(1)}
    moved = CANVAS.replace('King, Ada",4711,0012345,aking,A', 'Byron, Ada",4711,0012345,abyron,B')
    rows = grade(files, "--add", "one-gradebook.csv", roster=moved, week="two")
    assert [row[5:] for row in rows[1:5]] == [
        ["1", "5", "(read only)"],
        ["1", "4", "5"],
        ["0", "0", "0"],
        ["1", "0", "1"],
    ]
    assert "Lesson 00 of Wei Li (4713) was 0, and is now 1" in grade.said
    assert grade(files, "--add", "two-gradebook.csv", roster=moved, week="two") == rows


def test_late_work_leaves_an_empty_cell_empty_and_an_excuse_standing(grade):
    head = "Student,ID,Section,Lesson 00 (87),Lesson 01 (88)\nPoints Possible,,,1,5\n"
    earlier = head + "Ada A,1,A,EX,3\nBob B,2,A,1,\nCy C,3,A,1,ex\nDi D,4,A,1,0\nEd E,5,A,1,0"
    rows = grade({"Ed E.ipynb": work(2)}, "--add", "roster.csv", roster=earlier)
    assert [row[3:] for row in rows[2:]] == [
        ["EX", "3", "3"],
        ["1", "", ""],
        ["1", "EX", "1"],
        ["1", "0", "1"],
        ["1", "2", "3"],
    ]
    assert "Lesson 01 of Bob B (2) was empty, and still is" in grade.said
    assert "Handed in nothing: Bob B (2); Di D (4)\n" in grade.said


def test_moodles_export_brings_earlier_points_and_its_dashes_go_back_as_they_came(grade):
    roster = "First name,Last name,Department,Assignment: Lesson 00 (Real)\n"
    roster += "Ada,King,-,1.00\nWei,Li,-,-"
    rows = grade({"Ada King.ipynb": work(2)}, "--add", "roster.csv", roster=roster)
    assert rows[1:] == [["Ada", "King", "-", "1", "2", "3"], ["Wei", "Li", "-", "", "0", "0"]]


def test_an_instructors_notebook_is_not_taken_for_a_lesson_that_shares_a_name(grade):
    cells = [cell("load_exercises('ours.py')"), cell("def exits(): ...", ["exercise:ours"])]
    assert "--exercises" in grade({"ada.ipynb": json.dumps({"cells": cells})}, status=2)


def test_with_no_roster_a_student_who_misses_a_week_keeps_their_row(grade):
    grade({"ada.ipynb": start(1), "-bob/a.ipynb": start(1)}, week="one")
    rows = grade({"ada.ipynb": work(2), "cy.ipynb": work(3)}, "--add", "one-gradebook.csv")
    assert rows[1:] == [["ada", "1", "2", "3"], ["cy", "", "3", "3"], ["'-bob", "1", "0", "1"]]
    assert "No earlier points for lesson 00, so the total has none: cy" in grade.said


def test_a_name_with_a_comma_is_one_student_from_week_to_week(grade):
    grade({"King, Ada/a.ipynb": start(1)}, week="one")
    rows = grade({"King, Ada/a.ipynb": work(2)}, "--add", "one-gradebook.csv")
    assert rows[1:] == [["King, Ada", "1", "2", "3"]]


def test_a_column_of_zeros_from_one_stray_notebook_is_pointed_out(grade):
    grade({f"{name}/a.ipynb": work(1) for name in ("ada", "bob", "cy")} | {"cy/b.ipynb": start(1)})
    assert "Only 1 of 3 handed in lesson 00" in grade.said and "3 of 3" not in grade.said


def test_an_exercise_that_came_with_an_update_is_pointed_out_until_it_is_excused(grade):
    files = {"ada.ipynb": work(2, ["advance", "seam_step"]), "bob.ipynb": work(1, ["advance"])}
    grade(files, "--points", "seam_step=required")
    assert "`seam_step` counts, but is not in the older copies of: bob." in grade.said
    grade(files)
    assert "older copies" not in grade.said


def test_a_canvas_list_that_was_worked_on_is_put_back_in_its_order(grade):
    roster = "ID,Section,Student,Email\n,,Points Possible,\n4711.0,A,Ada King,a@b.org\n,,Average,"
    rows = grade({"kingada_4711_900_a.ipynb": work(2)}, roster=roster)
    assert [row[0] for row in rows] == ["Student", "Points Possible", "Ada King"]
    assert rows[0][:3] == ["Student", "ID", "Section"] and rows[2][3] == "2"


def test_earlier_points_that_fit_no_row_are_reported(grade):
    grade({"ada.ipynb": start(1)}, week="one")
    grade({"aking.ipynb": work(2)}, "--add", "one-gradebook.csv", roster=LIST)
    assert "their points are left out: ada" in grade.said


@pytest.mark.parametrize(
    ("options", "roster", "cause"),
    [
        ("", "", "needs a row of headings"),
        ("", "Ada King,1\nBob Ray,2", "needs a row of headings"),
        ("", "Name,ID\n", "lists no students"),
        ("", b"PK\x03\x04", "save it as CSV"),
        ("", "Name,ID\nKing, Ada,1", "line 2 has more cells"),
        ("", 'Name,ID\n"Ada,1\nBob,2', "line 2 opens a quote"),
        ("", "Name,Dr X\nTerm,Fall\nName,Group\nada,A", "line 1 and line 3 could each be"),
        ("", "ID\n2.02E+11\n17", "a spreadsheet program has rounded"),
        ("--add roster.csv", "Name,Lesson 0,Lesson 00\nada,1,0", "two columns for one lesson"),
        ("--add roster.csv", "Name,ID,Lesson 00\nada,1,0\nada,1,1", "different points for ada"),
        ("--match ada=1", None, "needs --roster"),
        ("--match eve=zm", LIST, "no hand-in is called 'eve'"),
        ("--match ada=99", LIST, "not on the roster"),
        ("--match ada=liwei", LIST, "could be Wei Li (0012349) or"),
        ("--points exit=2", None, "try exits"),
        ("--points exits=-1", None, "0 or more"),
        ("--points exits=nan", None, "0 or more"),
        ("--points exits=1,000", None, "0 or more"),
        ("--points exits", None, "ID=POINTS"),
        ("--add roster.csv", LIST, "no column such as Lesson 01"),
        ("--add roster.csv", "Name,Lesson 00\nada,A+", "Lesson 00 of ada is 'A+'"),
    ],
)
def test_a_mistake_gets_one_line_before_any_marking(grade, monkeypatch, options, roster, cause):
    monkeypatch.setattr(classroom, "mark_class", None)
    said = grade({"ada.ipynb": work(1)}, *options.split(), roster=roster, status=2)
    assert cause in said.splitlines()[-1]


def test_a_file_of_the_instructors_is_not_taken_for_an_earlier_gradebook(grade):
    Path("marks-gradebook.csv").write_text(LIST, encoding="utf-8")
    assert "something else than marks" in grade({"ada.ipynb": work(1)}, status=2)
    assert "would replace" in grade({}, "--roster", "marks-gradebook.csv", status=2)


def added(**files):
    """Write earlier gradebooks, and give the options that add them in this order."""
    for name, text in files.items():
        Path(f"{name}.csv").write_text(text, encoding="utf-8")
    return ["--add", *(f"{name}.csv" for name in files)]


@pytest.mark.parametrize(
    ("worse", "better"), [("0", "1"), ("0.5", "2"), ("0", "EX"), ("EX", "1"), ("", "0")]
)
def test_of_two_gradebooks_that_disagree_the_better_is_kept_in_any_order(grade, worse, better):
    files = {"a": f"Student,Lesson 00\nada,{worse}", "b": f"Student,Lesson 00\nada,{better}"}
    for order in files, dict(reversed(files.items())):
        assert grade({"ada.ipynb": work(2)}, *added(**order))[1][1] == better
        told = [f"{worse} in a.csv", f"{better} in b.csv", f"Kept the best, {better};"]
        assert [each in grade.said for each in told] == [bool(worse)] * 3


OWN = "Name,ID,Room,Lesson 00,Project,Lesson 13 project,Note,Total\nada,1,12,1,8/10,7,good,16"


def test_each_column_of_points_that_is_left_behind_is_named(grade):
    files, roster = {"ada.ipynb": work(2)}, "Name,ID,Room,Project\nada,1,12,"
    grade(files, *added(own=OWN), roster=roster)
    assert "in no total: `Project`, `Lesson 13 project`. " in grade.said
    assert "such as `Lesson 90`" in grade.said
    rows = grade(files, *added(own=OWN.replace("13 project", "90")), roster=roster)
    assert rows[1][-4:] == ["1", "2", "7", "10"] and "such as `Lesson 91`" in grade.said


def test_columns_of_ones_own_need_no_roster_and_a_platforms_sums_are_not_among_them(grade):
    rows = grade({"ada.ipynb": work(2)}, *added(a="Student,Lesson 00,Bonus\nada,1,2\nbob,EX,"))
    assert rows[1:] == [["ada", "1", "2", "3"], ["bob", "EX", "0", "0"]] and "`Bonus`" in grade.said
    grade({"ada.ipynb": work(2)}, "--add", "roster.csv", roster=CANVAS, week="two")
    assert "in no total: `Quiz (77)`. " in grade.said


def test_a_total_that_was_raised_is_not_lowered_in_silence(grade):
    grade({"ada.ipynb": work(2)}, *added(a="Student,Lesson 00,Total\nada,1,4\nbob,1,1"))
    assert "only they are carried on: ada has 4. " in grade.said


@pytest.mark.parametrize("name", ["ada king", "ADA_KING", "Ada-King", "AdaKing", "Ada  King"])
def test_with_no_roster_a_name_is_one_row_in_any_case_and_spacing(grade, name):
    rows = grade({"Ada King.ipynb": work(2)}, *added(a=f"Student,Lesson 00\n{name},1"))
    assert rows[1:] == [["Ada King", "1", "2", "3"]] and f"{name} is Ada King" in grade.said


@pytest.mark.parametrize("name", ["Zoe Müller", "Zoe Mueller", "Müller Zoë"])
def test_with_no_roster_a_near_name_is_remarked_on(grade, name):
    rows = grade({"Zoë Müller.ipynb": work(2)}, *added(a=f"Student,Lesson 00\n{name},1"))
    assert len(rows) == 3 and f"may be one student: Zoë Müller; {name}." in grade.said


@pytest.mark.parametrize("who", ["Ada King", "bob"])
def test_two_earlier_spellings_are_one_row_unless_both_earned_in_one_lesson(grade, who):
    text = "Student,Lesson 00,Lesson 02\nada king,,5\nAda King,1,0"
    rows = grade({f"{who}.ipynb": work(0)}, *added(a=text))
    assert [row[-1] for row in rows[1:] if row[0] != "bob"] == ["6"]
    rows = grade({f"{who}.ipynb": work(0)}, *added(a=text.replace("1,0", "1,3")))
    assert sorted(row[-1] for row in rows[1:] if row[0] != "bob") == ["4", "5"]
    assert "may be one student" in grade.said


@pytest.mark.parametrize(
    "roster",
    [
        "Name,Surname\nAda,King",
        "Last name,Name\nKing,Ada",
        "Vorname;Name\nAda;King",
        "Name,Surname\nAda King,King",
        "First name,Full name\nAda,Ada King",
        "Class,Game AI\nInstructor name,Dr X\nStudents,3\n\nName,Group\nAda King,A",
        "Name,Dr X,Email,x@example.org\nName,Group\nAda King,A",
        "Students,\n,\nName,Group\nAda King,A",
        "Students\nName\nKing, Ada",
        "Name,Role\nAda King,Student",
        "Name,1,2,3,Role\nAda King,x,x,x,Student",
        "Name,2025\nAda King,x",
    ],
)
def test_the_headings_and_the_whole_name_are_found(grade, roster):
    assert "Matched 1 of 1 " in grade({"Ada King.ipynb": work(1)}, "--list", roster=roster)


@pytest.mark.parametrize("id", ["", "-", "n/a", "#N/A", "?", "0", "TBD", "2.02E+11", "guest"])
def test_namesakes_with_no_true_id_stay_two(grade, id):
    roster = f"Name,ID\nAda King,{id}\nWei Li,{id}\nWei Li,{id}"
    rows = grade({"Wei Li.ipynb": work(1), "Ada King.ipynb": work(2)}, roster=roster)
    assert [row[1:] for row in rows[1:]] == [[id, "2", "2"], [id, "", ""], [id, "", ""]]
    assert "Wei Li may be" in grade.said and "2 students are called Wei Li" in grade.said
    assert ("has rounded, such as 2.02E+11" in grade.said) == (id == "2.02E+11")
    assert ("identify nobody: guest" in grade.said) == (id == "guest")


@pytest.mark.parametrize("id", ["n/a", "2.02E+11"])
def test_no_points_pass_to_another_student_by_a_false_id(grade, id):
    options = added(a=f"Name,ID,Lesson 00\nada,{id},1")
    rows = grade({"ada.ipynb": work(2)}, *options, roster=f"Name,ID\nada,7\nbob,{id}")
    assert [row[2] for row in rows[1:]] == ["1", ""]


def test_what_a_roster_has_twice_is_reported(grade):
    roster = "Student,ID,Section,Lesson 01 (8),Lesson 01 (9)\nada,1,A\nada,1,B"
    said = grade({"ada.ipynb": work(1)}, "--list", roster=roster)
    assert "count as one student: ada (1)" in said and "are both lesson 01" in said


@pytest.mark.parametrize(
    ("roster", "passes", "warning"),
    [
        (CANVAS, 1, "was worth 14 in one-gradebook.csv, and is worth 5 here. Mark it with the"),
        (LIST, 5, "is worth 5 here, but has up to 14 points in one-gradebook.csv. Mark it with"),
        (LIST, 0, "is worth 5 here, and one-gradebook.csv does not say what it was worth. Check"),
    ],
    ids=["on record", "evident", "unknown"],
)
def test_late_work_without_its_weeks_points_is_reported(grade, roster, passes, warning):
    grade({"aking.ipynb": work(passes)}, "--points", "exits=10", roster=roster, week="one")
    grade({"wli2.ipynb": work(5)}, "--add", "one-gradebook.csv", roster=roster)
    assert f"Lesson 01 {warning}" in grade.said and "`--points`" in grade.said
