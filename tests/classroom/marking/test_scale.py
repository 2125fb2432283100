"""One scale for a class, no zero for work that may exist, and what each platform expects."""

import csv
import shutil
from pathlib import Path
from random import Random

import pytest

from chase.course.checks import catalog
from chase_classroom.marking import classroom
from tests.classroom.marking.handed_in import zipped
from tests.classroom.marking.pretend import CANVAS, LIST, WORKSHEET, start, work
from tests.helpers import CHECKOUT

RELEASED = CHECKOUT / "tests/samples/e7d1405/gradebooks"
OUT_OF_100 = CANVAS.replace("10.00,5.00", "10.00,100.00")
WEEK = ["--add", "one-gradebook.csv"]


def column(rows, heading):
    return [row[rows[0].index(heading)] for row in rows[1:]]


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("plain", "Ada King/a.ipynb"),
        ("canvas", "kingada_4711_902_a.ipynb"),
        ("moodle", "Ada King_51_assignsubmission_file/a.ipynb"),
    ],
)
def test_a_released_gradebook_opens_whole_and_takes_a_new_week_and_late_work(grade, kind, name):
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    old = [*csv.reader(Path(f"{kind}-gradebook.csv").read_text("utf-8-sig").splitlines())]
    options = ["--add", f"{kind}-gradebook.csv"]
    options += ["--roster", f"{kind}-roster.csv"] * (kind != "plain")
    ada = int(kind == "canvas")

    rows = grade(
        {name: work(1, ["advance", "pick_turn", "glide"])}, *options, "--points", "advance=7"
    )
    for heading in set(old[0][:-1]) - {"Grade"}:
        assert column(rows, heading) == column(old, heading)
    assert rows[1 + ada][-1] == "8"

    rows = grade({name: work(4)}, *options, "--points", "default", "--lessons", "1", week="late")
    assert [row[-3:] for row in rows[1 + ada : 3 + ada]] == [["1", "4", "5"], ["0", "2", "2"]]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1250", "cp1251", "cp1252"])
def test_a_roster_whose_letters_could_be_any_is_refused(grade, encoding):
    name = "Иван" if encoding == "cp1251" else "Zoë Müller"
    roster = f"Name\n{name}".encode(encoding)
    assert "save it as CSV UTF-8" in grade({f"{name}.ipynb": work(1)}, roster=roster, status=2)


@pytest.mark.parametrize("name", ["bob.rar", "bob/work.zip", "week2.zip"])
def test_an_archive_that_cannot_be_opened_is_not_worth_zero(grade, name):
    assert f"{name} may hold work" in grade({"ada.ipynb": work(1), name: "?"}, status=2)


@pytest.mark.parametrize("late", [work(0, rest="waiting"), zipped({"essay.pdf": ""})])
def test_no_attempt_changes_nothing(grade, late):
    grade({"ada.ipynb": work(5), "bob.ipynb": work(1)}, week="one")
    name = "ada.ipynb" if isinstance(late, str) else "ada.zip"
    assert column(grade({name: late, "bob.ipynb": work(2)}, *WEEK, "--as-is"), "Total") == [
        "5",
        "2",
    ]


@pytest.mark.parametrize("file", ["Zoë Müller.pdf", "Zoë Müller.py", "Zoë Müller.ipynb"])
def test_work_that_cannot_be_read_gets_no_mark_and_the_others_get_theirs(grade, file):
    files = {"Ada King.ipynb": work(3), file: "%PDF"}
    said = grade(files, roster=CANVAS, status=2)
    assert "No mark yet for Zoë Müller" in said and "--as-is" in said
    rows = list(csv.reader(Path("marks-gradebook.csv").read_text("utf-8-sig").splitlines()))
    assert [row[-2] for row in rows[2:]] == ["3", "0", "0", ""]
    assert grade(files, "--as-is", roster=CANVAS)[-1][-2] == "0"


def test_a_doubt_about_an_optional_exercise_holds_no_mark_back(grade, monkeypatch):
    monkeypatch.setattr(classroom, "_doubt", lambda id, *_: "Unsure." * (id == "new_tunnel"))
    files = {"ada.ipynb": work(3)}
    assert "No mark yet for ada" in grade(files, "--points", "new_tunnel=required", status=2)
    assert column(grade(files, "--points", "new_tunnel=optional"), "Total") == ["3"]


def test_work_that_cannot_be_read_leaves_a_worksheets_grade_empty(grade):
    files = {"Wei Li_51_assignsubmission_file/a.ipynb": work(2)}
    grade(files | {"Wei Li_52_assignsubmission_file/a.pdf": "%PDF"}, roster=WORKSHEET, status=2)
    rows = list(csv.reader(Path("marks-gradebook.csv").read_text("utf-8-sig").splitlines()))
    assert column(rows, "Grade") == ["2", ""]


def test_the_lessons_that_are_offered_leave_out_one_that_a_few_did_early(grade):
    files = {f"{name}/a.ipynb": start(1) for name in ("ada", "bob", "cy")}
    assert grade(files | {"cy/b.ipynb": work(1)}, status=2).endswith("as in --lessons 0\n")


@pytest.mark.parametrize("roster", [LIST, CANVAS])
def test_late_work_gets_the_points_of_its_week_weeks_later(grade, roster):
    weighed = ["--points", "find_cells=6", "outline=optional", "new_tunnel=2"]
    grade({"aking.ipynb": work(5)}, *weighed, roster=roster, week="one")
    grade({"aking.ipynb": start(1)}, *WEEK, roster=roster, week="two")
    rows = grade({"wli2.ipynb": work(1)}, "--add", "two-gradebook.csv", roster=roster)
    marks = {row[-2] for row in rows[2 if roster == CANVAS else 1 :]}
    assert marks == ({"5", "3", "0"} if roster == CANVAS else {"10", "6", "0"})
    said = grade({}, "--add", "two-gradebook.csv", "--points", "exits=3", roster=roster, status=2)
    assert "was marked with exits=1" in said


def test_late_work_stops_where_its_weeks_points_are_not_on_record(grade):
    grade({"ada.ipynb": work(5), "bob.ipynb": work(0)}, "--points", "find_cells=6", week="one")
    Path("one-gradebook.csv").rename("copy.csv")
    files, options = {"bob.ipynb": work(1)}, ["--add", "copy.csv"]
    assert "no record of its points" in grade(files, *options, status=2)
    assert "what lesson 01 was out of" in grade(files, *options, "--points", "default", status=2)
    for given in "find_cells=6", "one-scale.csv":
        assert column(grade(files, *options, "--points", given), "Total") == ["6", "10"]


def test_late_work_needs_the_exercises_of_its_week(grade):
    grade({"ada.ipynb": work(5)}, week="one")
    with open("one-scale.csv", "a") as file:
        file.write("01,ours,3\n")
    assert "marked with ours; add the --exercises" in grade({"ada.ipynb": work(1)}, *WEEK, status=2)


@pytest.mark.parametrize("others", [0, 1])
def test_an_older_copy_has_the_same_mark_whoever_else_hands_in(grade, others):
    lesson = [each for each in catalog.all_exercises() if each.lesson == 8 and not each.optional]
    new = [each.id for each in lesson if catalog.is_an_addition(each)]
    old = [each.id for each in lesson if each.id not in new]
    files = (
        {"ada.ipynb": work(9, old)} | {"bob.ipynb": work(9, old + new)}
        if others
        else {"ada.ipynb": work(9, old)}
    )
    said = grade(files, status=2)
    for word, possible in ("optional", len(old)), ("required", len(lesson)):
        option = said.partition(f"{'nobody' if word == 'optional' else 'everybody'}, add ")[2]
        grade(files, *option.partition(";")[0].split())
        page = Path("marks-feedback/ada.html").read_text("utf-8")
        assert f"<b>{len(old)}&nbsp;of&nbsp;{possible}</b> points" in page


def test_canvas_gets_marks_out_of_its_own_maximum_for_earlier_weeks_too(grade):
    files = {"kingada_4711_900_a.ipynb": work(4)}
    assert column(grade(files, roster=CANVAS, week="one"), "Lesson 01 (88)")[:2] == ["5", "4"]
    assert column(grade(files, roster=OUT_OF_100, week="now"), "Lesson 01 (88)")[:2] == [
        "100",
        "80",
    ]
    assert "5 for lesson 01 (scaled to 100)" in grade.said
    rows = grade({"kingada_4711_901_a.ipynb": start(1)}, *WEEK, roster=OUT_OF_100)
    assert column(rows, "Lesson 01 (88)")[:2] == ["100", "80"]


@pytest.mark.parametrize("options", [[], ["--add", "roster.csv", "--points", "default"]])
def test_what_canvas_has_for_somebody_who_hands_in_nothing_stays(grade, options):
    export = OUT_OF_100.replace("A,8,,", "A,8,N/A,").replace("B,7,,", "B,7,60.00,")
    rows = grade({"kingada_4711_900_a.ipynb": work(4)}, *options, roster=export)
    assert column(rows, "Lesson 01 (88)")[1:4] == ["80", "N/A", "60"]


def test_each_member_of_a_canvas_group_gets_its_mark(grade):
    files = {"teamred_4711_900_a.ipynb": work(4)}
    assert "once for each member" in grade(files, roster=CANVAS, status=2)
    rows = grade(files, "--match", "teamred=4711", "--match", "teamred=wli2", roster=CANVAS)
    assert column(rows, "Lesson 01 (88)")[1:] == ["4", "0", "4", "0"]
    roster = "Student,ID,Section,Group\nAda,4711,A,Team Red\nBob,2,A,Team Red\nCy,3,A,Blue"
    assert column(grade(files, roster=roster), "Lesson 01")[1:] == ["4", "4", "0"]


def test_a_folder_named_like_a_group_is_not_its_joint_work(grade):
    files = {"tuesday/a_01.ipynb": work(4), "tuesday/b_01.ipynb": work(1), "c/c.ipynb": work(1)}
    roster = "Name,Group\na,Tuesday\nb,Tuesday\nc,Friday"
    assert "--depth 2" in grade(files, roster=roster, status=2)
    assert column(grade(files, "--depth", "2", roster=roster), "Total") == ["4", "1", "1"]


def test_a_roster_may_say_that_two_notebooks_are_one_students(grade):
    files = {"aking/mine.ipynb": work(4), "aking/other.ipynb": work(1), "zm/a.ipynb": work(2)}
    assert "is aking one student?" in grade(files, status=2)
    assert column(grade(files, roster=LIST), "Total")[:2] == ["4", "2"]


def test_canvas_ids_have_any_length(grade):
    roster = "Student,ID,Section\nLee,4,A\nLee,5,A"
    assert column(grade({"lee_4_17_work.ipynb": work(3)}, roster=roster), "Lesson 01")[1:] == [
        "3",
        "0",
    ]


def test_a_class_that_only_looks_like_canvas_is_matched_by_its_ids(grade):
    files = {"bio_310_8800123_lab.ipynb": work(3), "bio_310_8800124_lab.ipynb": work(1)}
    roster = "Name,ID\nAda,8800123\nBob,8800124"
    assert "--layout separate" in grade(files, roster=roster, status=2)
    assert column(grade(files, "--layout", "separate", roster=roster), "Total") == ["3", "1"]


WORKSHEETS = {
    "Grade": (
        "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,"
        "Last modified (submission),Last modified (grade),Feedback comments",
        'Participant {},{},Submitted,{},"{}",100.00,Yes,"Monday, 6 January 2025, 9:15 AM",-,',
    ),
    "Bewertung": (
        "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden,"
        "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar",
        'Teilnehmer/in{},{},Abgegeben,{},"{}","100,00",Ja,"Montag, 6. Januar 2025, 09:15",-,',
    ),
    "Ocena": (
        "Identyfikator,Imię i nazwisko,Status,Grupa,Ocena,Maksymalna ocena,Można zmienić,"
        "Zmiana (zadanie),Zmiana (ocena),Komentarz",
        'Uczestnik {},{},Oddano,{},"{}","100,00",Tak,-,-,',
    ),
}


@pytest.mark.parametrize("heading", WORKSHEETS)
def test_moodles_worksheet_in_any_language_gets_each_groups_grade_on_its_scale(grade, heading):
    head, row = WORKSHEETS[heading]
    people = [(11, "Ada", "Team Red", ""), (12, "Bob", "Team Blue", "")]
    people += [(13, "Cy", "Team Red", ""), (14, "Di", "Team Green", "70,00")]
    roster = "\n".join([head, *(row.format(*each) for each in people)])
    rows = grade({"Team Red_12_assignsubmission_file/a.ipynb": work(4)}, roster=roster)
    assert column(rows, heading) == ["80", "0", "80", "70,00"] and "scaled to 100" in grade.said
    assert rows[0][0] == head.split(",")[0] and head.split(",")[-2] in rows[0]
    assert head.split(",")[-1] not in rows[0]


@pytest.mark.parametrize("heading", WORKSHEETS)
@pytest.mark.parametrize("seed", range(4))
def test_a_worksheet_gets_its_grade_in_any_order_of_columns(grade, heading, seed):
    head, row = WORKSHEETS[heading]
    head = head.replace("Imię i nazwisko", "Name")  # or else only its place says that it is one
    table = list(csv.reader([head, row.format(11, "Ada", "", ""), row.format(12, "Bob", "", "")]))
    order = Random(seed).sample(range(10), 10)
    roster = "\n".join(",".join(f'"{each[n]}"' for n in order) for each in table)
    files = {"Bob_12_assignsubmission_file/a.ipynb": work(4)}
    assert column(grade(files, roster=roster), heading) == ["0", "80"]


def test_a_worksheet_whose_grade_cannot_be_found_is_refused(grade):
    roster = 'Bestwertung,Name,ID,Bewertung\n"100,00",Ada,Teilnehmer/in11,'
    files = {"Ada_11_assignsubmission_file/a.ipynb": work(4)}
    assert "leave its columns as they are" in grade(files, roster=roster, status=2)


def test_a_moodle_groups_number_is_no_participants(grade):
    files = {"Team Red_51_assignsubmission_file/a.ipynb": work(4)}
    assert "Team Red matches nobody" in grade(files, roster=WORKSHEET, status=2)


def test_blind_marking_on_moodle_goes_by_the_number(grade):
    roster = "Identifier,Status,Grade,Maximum Grade,Last modified (grade)\n"
    roster += "Participant 51,Submitted,,10.00,-\nParticipant 52,Submitted,,10.00,-"
    files = {f"Participant_{n}_assignsubmission_file/a.ipynb": work(n - 50) for n in (51, 52)}
    assert column(grade(files, roster=roster), "Grade") == ["2", "4"]


def test_a_worksheet_with_a_scale_of_words_is_refused(grade):
    roster = WORKSHEET.replace("Maximum Grade", "Scale").replace("5.00", '"Fail\nPass"')
    assert "graded on a scale" in grade({"Wei Li.ipynb": work(1)}, roster=roster, status=2)


@pytest.mark.parametrize("name", ["$(eve)", "-eve", "eve `x`"])
def test_the_option_that_a_question_offers_is_safe_to_paste_and_settles_it(grade, name):
    files = {f"{name}/a.ipynb": work(3)}
    offered = grade(files, roster=LIST, status=2).split('"')[1]
    assert not set(offered) & set("$`")
    rows = grade(files, "--match", offered.replace("=ID", "=aking"), roster=LIST)
    assert rows[1][-1] == "3"


def test_a_worksheet_that_was_worked_on_still_gets_its_grade(grade):
    roster = "Grade,Full name,Identifier,Maximum Grade\n,Ada,Participant 51,10\n,Total,,"
    rows = grade({"Ada_51_assignsubmission_file/a.ipynb": work(4)}, roster=roster)
    assert column(rows, "Grade") == ["8"]


def test_a_canvas_assignment_with_no_maximum_on_the_roster_is_asked_about(grade):
    roster = "Student,ID,Section,Lesson 01 (88)\nAda,1,A,"
    assert "Points Possible row" in grade({"ada.ipynb": work(1)}, roster=roster, status=2)
