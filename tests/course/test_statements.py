"""Which statement needs which."""

import pytest

from chase.course.statements import needed, plain_python, reach, statements_of


@pytest.mark.parametrize(
    ("code", "binds", "uses"),
    [
        ("import os.path, math as m", "os m", ""),
        ("from chase import *", "*", ""),
        ("a, (b, c) = d", "a b c", "d"),
        ("count += step", "count", "count step"),
        ("cells = [x for x in row if x > low]", "cells", "row low"),
        ("def f():\n    return {k: v for k, v in pairs}, k", "f", "pairs k"),
        ("def top(a, b=c):\n    d = a\n    return lambda: d + e", "top", "c e"),
        ("def f():\n    global n\n    n += 1", "f n", "n"),
        ("class A(B):\n    speed = speed", "A", "B speed"),
        ("for i in rows:\n    total = i", "i total", "rows i"),
    ],
)
def test_a_statement_knows_the_global_names_that_it_binds_and_uses(code, binds, uses):
    [statement] = statements_of(code)
    assert (statement.binds, statement.uses) == (set(binds.split()), set(uses.split()))


def test_a_statement_that_only_a_notebook_allows_is_still_read():
    [statement] = statements_of("got = await later")
    assert statement.binds == {"got"} and "later" in statement.uses


def test_altering_is_told_from_handing_on_and_from_what_a_function_may_do_later():
    code = "a[0] = 1\nb.ghost('inky').turn()\nfill(c)\nprint(d)\ndef f():\n    e.clear()"
    found = [(*each.alters, "|", *each.hands_on) for each in statements_of(code)]
    assert found == [("a", "|"), ("b", "|"), ("|", "c"), ("|",), ("|",)]


def test_code_is_kept_as_it_was_written():
    found = statements_of("é = 'é'; b = 2  # two\r\n\r\n@cache\r\ndef f():\r\n    pass\r\n", cell=7)
    assert [(each.cell, each.line, each.code) for each in found] == [
        (7, 1, "é = 'é'"),
        (7, 1, "b = 2  # two"),
        (7, 3, "@cache\ndef f():\n    pass"),
    ]


def test_magics_are_read_as_python():
    first, second = statements_of(plain_python("%%time\na = 1\n%timeit f(a)"))
    assert (first.line, first.binds) == (2, {"a"}) and {"f", "a"} <= second.uses


FILE = statements_of("""
from math import floor, pi
import random
random.seed(1)
TABLE = {}
TABLE[1] = pi
unused = floor(2)
def helper(): return TABLE, random
def answer(): return helper()
print(answer())
""")


def test_only_what_a_name_needs_is_kept():
    assert [each.code for each in needed(FILE, ["answer"])] == [
        "from math import pi",
        "import random",
        "TABLE = {}",
        "TABLE[1] = pi",
        "def helper(): return TABLE, random",
        "def answer(): return helper()",
    ]


def test_each_needed_name_comes_with_the_chain_that_leads_to_it():
    assert reach(FILE, ["answer"])["pi"] == ["answer", "helper", "TABLE", "pi"]
    assert list(reach(FILE, ["answer"], but=["TABLE"])) == ["answer", "helper", "random"]
