"""Points, class lists and totals. Each notebook says which exercises it passes, with no kernel."""

import json
import re
import unicodedata
from pathlib import Path

import pytest

from chase_classroom.marking import classroom
from tests.classroom.marking.handed_in import cell
from tests.classroom.marking.pretend import (
    CANVAS,
    LIST,
    MOODLE,
    WORKSHEET,
    added,
    start,
    work,
)


def test_a_student_has_one_row_with_each_lesson_and_a_total(grade):
    files = {"ada/a.ipynb": work(4), "ada/b.ipynb": start(1), "=1+1/a.ipynb": work(2)}
    assert "--lessons 0 1" in grade(files, status=2)
    assert grade(files, "--lessons", "0", "1") == [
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
    assert "gonebob matches nobody" in grade(files, roster=CANVAS, status=2)
    assert grade(files, "--match", "gonebob=", roster=CANVAS) == [
        [*CANVAS.split(",")[:5], "Lesson 01 (88)", "Total (Final Points)"],
        ["Points Possible", "", "", "", "", "5", "(read only)"],
        ["King, Ada", "4711", "0012345", "aking", "A", "5", "5"],
        ["Li, Wei", "4712", "0012346", "wli", "A", "0", "0"],
        ["Li, Wei", "4713", "0012347", "wli2", "B", "3", "3"],
        ["Müller, Zoë", "4714", "0012348", "zmuller", "B", "0", "0"],
    ]
    for text in grade.said, Path("marks-summary.html").read_text("utf-8"):
        assert "Handed in nothing: Wei Li (4712); Zoë Müller (4714)" in text


def test_a_namesake_with_another_canvas_number_gets_nobodys_row(grade):
    said = grade({"kingada_5000_900_a.ipynb": work(5)}, roster=CANVAS, status=2)
    assert "kingada may be Ada King (4711)" in said


SAVED = {
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "tabs in UTF-16": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "a mark": lambda text: text.encode("utf-8-sig"),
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
    assert "Feedback comments" not in rows[0]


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
def test_a_doubtful_match_stops_the_run_and_names_whose_it_may_be(grade, name, blank):
    said = grade({f"{name}/a.ipynb": work(3)}, "--depth", "1", roster=LIST, status=2)
    assert sorted(map(int, re.findall(r"\(00123(\d\d)\)", said))) == blank
    assert f'--match "{name}=ID"' in said and not Path("marks-gradebook.csv").exists()


def test_the_instructor_settles_a_doubt(grade):
    files = {"Wei Li/a.ipynb": work(3), "ada/a.ipynb": work(2)}
    assert "Wei Li may be" in grade(files, "--list", roster=LIST, status=2)
    rows = grade(files, "--match", "wei li=wli2", "ada=", roster=LIST)
    assert [row[-1] for row in rows[1:]] == list("00000300")


def test_two_hand_ins_share_a_row_only_if_they_are_of_different_lessons(grade):
    files = {"aking/a.ipynb": work(3), "0012345/a.ipynb": start(1)}
    files |= {"zm/a.ipynb": work(1), "Zoe Muller/a.ipynb": work(2)}
    options = ["--layout", "separate", "--lessons", "0", "1"]
    assert "zm and Zoe Muller both match" in grade(files, *options, roster=LIST, status=2)
    rows = grade(files, *options, "--match", "zm=zm", "Zoe Muller=zm", roster=LIST)
    assert [row[3:] for row in rows[1:3]] == [["1", "3", "4"], ["0", "2", "2"]]


def test_a_rosters_text_stays_text(grade):
    rows = grade({"ada.ipynb": work(1)}, roster="Name,=Note\nada,@SUM(A1)\n<b>bob</b>,+1\n")
    assert [row[1] for row in rows] == ["'=Note", "'@SUM(A1)", "'+1"]
    assert "<b>bob" not in Path("marks-summary.html").read_text("utf-8")


def test_the_weeks_add_up_and_a_late_hand_in_wipes_out_nothing(grade):
    grade({"kingada_4711_900_a.ipynb": start(1)}, roster=CANVAS, week="one")
    files = {"kingada_4711_901_a.ipynb": work(4), "liwei_4713_902_a.ipynb": start(1)}
    moved = CANVAS.replace('King, Ada",4711,0012345,aking,A', 'Byron, Ada",4711,0012345,abyron,B')
    told = ["--lessons", "0", "1", "--match", "kingada=4711"]
    rows = grade(files, *told, "--add", "one-gradebook.csv", roster=moved, week="two")
    assert [row[5:] for row in rows[1:5]] == [
        ["2", "5", "(read only)"],
        ["1", "4", "5"],
        ["0", "0", "0"],
        ["1", "0", "1"],
    ]
    assert "Lesson 00 of Wei Li (4713) was 0, and is now 1" in grade.said
    assert grade(files, *told, "--add", "two-gradebook.csv", roster=moved, week="two") == rows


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
    assert "Lesson 01 is empty, and in no total, for: Bob B (2)" in grade.said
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
    files, options = {"ada.ipynb": work(2), "cy.ipynb": work(3)}, ["--add", "one-gradebook.csv"]
    assert '--match "cy=cy" if they are new' in grade(files, *options, status=2)
    rows = grade(files, *options, "--match", "cy=cy")
    assert rows[1:] == [["ada", "1", "2", "3"], ["cy", "", "3", "3"], ["'-bob", "1", "0", "1"]]
    assert "Lesson 00 is empty, and in no total, for: cy" in grade.said


def test_a_name_with_a_comma_is_one_student_from_week_to_week(grade):
    grade({"King, Ada/a.ipynb": start(1)}, week="one")
    rows = grade({"King, Ada/a.ipynb": work(2)}, "--add", "one-gradebook.csv")
    assert rows[1:] == [["King, Ada", "1", "2", "3"]]


def test_a_canvas_list_that_was_worked_on_is_put_back_in_its_order(grade):
    roster = "ID,Section,Student,Email\n,,Points Possible,\n4711.0,A,Ada King,a@b.org\n,,Average,"
    rows = grade({"kingada_4711_900_a.ipynb": work(2)}, roster=roster)
    assert [row[0] for row in rows] == ["Student", "Points Possible", "Ada King"]
    assert rows[0][:3] == ["Student", "ID", "Section"] and rows[2][3] == "2"


def test_earlier_points_that_fit_no_row_stop_the_run_until_they_are_placed(grade):
    grade({"ada.ipynb": start(1)}, week="one")
    files, options = {"aking.ipynb": work(2)}, ["--add", "one-gradebook.csv"]
    assert '--match "ada=ID"' in grade(files, *options, roster=LIST, status=2)
    assert grade(files, *options, "--match", "ada=aking", roster=LIST)[1][-3:] == ["1", "2", "3"]
    assert grade(files, *options, "--match", "ada=", roster=LIST)[1][-3:] == ["", "2", "2"]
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
        ("--match ada=zm ada=", LIST, "to somebody, and to nobody"),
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
    assert "in no total: `Project`, `Lesson 13 project`." in grade.said
    assert "such as `Lesson 90`" in grade.said
    rows = grade(files, *added(own=OWN.replace("13 project", "90")), roster=roster)
    assert rows[1][-4:] == ["1", "2", "7", "10"] and "such as `Lesson 91`" in grade.said


def test_columns_of_ones_own_need_no_roster_and_a_platforms_sums_are_not_among_them(grade):
    rows = grade({"ada.ipynb": work(2)}, *added(a="Student,Lesson 00,Bonus\nada,1,2\nbob,EX,"))
    assert rows[1:] == [["ada", "1", "2", "3"], ["bob", "EX", "0", "0"]] and "`Bonus`" in grade.said
    grade({"aking.ipynb": work(2)}, "--add", "roster.csv", roster=CANVAS, week="two")
    assert "in no total: `Quiz (77)`. " in grade.said


def test_a_total_that_was_raised_is_not_lowered_in_silence(grade):
    grade({"ada.ipynb": work(2)}, *added(a="Student,Lesson 00,Total\nada,1,4\nbob,1,1"))
    assert "a total is more than its lessons, for: ada. " in grade.said


@pytest.mark.parametrize("name", ["ada king", "ADA_KING", "Ada-King", "AdaKing", "Ada  King"])
def test_with_no_roster_a_name_is_one_row_in_any_case_and_spacing(grade, name):
    rows = grade({"Ada King.ipynb": work(2)}, *added(a=f"Student,Lesson 00\n{name},1"))
    assert rows[1:] == [["Ada King", "1", "2", "3"]]


@pytest.mark.parametrize("name", ["Zoe Müller", "Zoe Mueller", "Müller Zoë"])
def test_with_no_roster_a_near_name_is_asked_about(grade, name):
    files, options = {"Zoë Müller.ipynb": work(2)}, added(a=f"Student,Lesson 00\n{name},1")
    assert '--match "Zoë Müller=NAME"' in grade(files, *options, status=2)
    assert grade(files, *options, "--match", f"Zoë Müller={name}")[1:] == [[name, "1", "2", "3"]]


def test_two_rows_of_one_gradebook_are_two_students_until_the_instructor_says(grade):
    files = {"Ada King.ipynb": work(0)}
    options = added(a="Student,Lesson 00,Lesson 02\nada king,,5\nAda King,1,0")
    assert [row[-1] for row in grade(files, *options)[1:]] == ["1", "5"]
    options += ["--match", "ada king=Ada King"]
    assert [row[-1] for row in grade(files, *options)[1:]] == ["6"]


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
    grade({"Wei Li.ipynb": work(1), "Ada King.ipynb": work(2)}, roster=roster, status=2)
    assert "Wei Li may be" in grade.said and "Matched 1 of 3" in grade.said
    assert ("has rounded, such as 2.02E+11" in grade.said) == (id == "2.02E+11")


@pytest.mark.parametrize("id", ["n/a", "2.02E+11"])
def test_no_points_pass_to_another_student_by_a_false_id(grade, id):
    options = added(a=f"Name,ID,Lesson 00\nada,{id},1")
    rows = grade({"ada.ipynb": work(2)}, *options, roster=f"Name,ID\nada,7\nbob,{id}")
    assert [row[2] for row in rows[1:]] == ["1", ""]


def test_a_student_in_two_sections_has_one_row_and_a_lesson_in_two_columns_is_refused(grade):
    roster = "Student,ID,Section,Lesson 01 (8),Quiz (9)\nPoints Possible,,,5\nada,1,A\nada,1,B"
    assert len(grade({"ada.ipynb": work(1)}, roster=roster)[2:]) == 1
    roster = roster.replace("Quiz", "Lesson 01")
    assert "two columns for one lesson" in grade({}, roster=roster, status=2)
