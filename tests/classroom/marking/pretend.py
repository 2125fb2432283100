"""Marking with no kernel: each notebook says which exercises it passes."""

import csv
import json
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


def work(passes, ids=IDS, rest="failed"):
    """Lesson 01, of which the first so many exercises pass."""
    cells = [cell("passed" if n < passes else rest, [f"exercise:{id}"]) for n, id in enumerate(ids)]
    return json.dumps({"cells": cells})


def start(passes):
    return work(passes, ["next_cell", "three_above"])


@pytest.fixture(name="grade")
def pretend(tmp_path, monkeypatch, capsys):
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


def added(**files):
    """Write earlier gradebooks, and give the options that add them in this order."""
    for name, text in files.items():
        Path(f"{name}.csv").write_text(text, encoding="utf-8")
    return ["--add", *(f"{name}.csv" for name in files)]
