"""What counts as a copy of an answer, and what does not."""

import html
import json
from pathlib import Path
from textwrap import indent

import pytest

from chase_classroom.authoring.leaks.telltale import Telltale
from chase_classroom.authoring.loading import exercises_in

MODEL = "def answer(rows):\n    best = min(rows, key=lambda row: row.cost)\n    return best.n < 9"
COPY = "def f(xs):\n    # Look.\n    b = min(xs, key=lambda x: x.cost)\n\n    return b.n < 9"
CLASS = "class answer:\n    def push(self, item):\n        self.items.append(item)"


def telltale(model, starter="def answer(rows): ..."):
    file = Path("ours.py").resolve()
    file.write_text(
        f"from chase.course import Case, Exercise\n{model}\n"
        f"IT = Exercise(id='it', lesson=20, title='It', name='answer', starter={starter!r},"
        " cases=lambda rng: [Case('One')], run=lambda answer, case: 1)"
    )
    return Telltale(*exercises_in(file, file.parent))


@pytest.mark.parametrize(
    "text",
    [
        f"1. So:\n{indent(f'```python{chr(10)}{COPY}{chr(10)}```', '   ')}\n   That's all.",
        indent(COPY, "# ") + "\n# That's all.\nx = 1",
        indent(COPY, "> "),
        ">>> " + COPY.replace("\n", "\n... "),
        f"%time 1\n{COPY}\nbroken(",
        f'text = """{COPY}"""',
        json.dumps({"answer": COPY}),
        "<![x <p>" + html.escape(COPY).replace(" ", "&nbsp;").replace("\n", "<br>") + "</p>Next",
    ],
    ids=["fence", "comment", "quote", "prompt", "broken", "string", "JSON", "HTML"],
)
def test_a_renamed_copy_is_found_whatever_surrounds_it(text):
    assert telltale(MODEL).is_in(text)
    assert not telltale(MODEL).is_in(text.replace("min", "max"))


@pytest.mark.parametrize(
    ("model", "text", "is_found"),
    [
        (CLASS, CLASS.replace("answer", "Pile").replace("item)", "x)"), True),
        ("answer = lambda r: sorted(r.floor)[1:]", "Try `lambda m: sorted(m.floor)[1:]`.", True),
        ("def answer(a, b): return a + b", "# def answer(x, y): return x + y", True),
        ("def answer(a, b): return a + b", "reduce(lambda x, y: x + y, sizes)", False),
        (MODEL, "A lambda is short, and a class (of ours) isn't: def f(\0", False),
    ],
)
def test_each_kind_of_answer_is_found_and_ordinary_code_is_not(model, text, is_found):
    assert telltale(model).is_in(text) == is_found


def test_what_the_starter_gives_is_no_answer():
    starter = f"def helper(x): ...\n{MODEL}"
    assert not telltale(MODEL, starter).is_in(starter)
