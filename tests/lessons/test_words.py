"""The lessons use the field's own words, and the glossary says truly where."""

import re

import pytest

from chase import bundle
from chase.course import lesson_files

EXAM_WORDS = [
    *("finite-state machine", "interface", "composition", "heuristic", "admissible", "Manhattan"),
    *("priority queue", "depth-first", "zero-sum", "Markov", "Bellman"),
]


def plain(text):
    return " ".join(re.sub(r"[*\\]|</?[bi]>", "", text).lower().split())


def taught_in(path):
    """The title of something to read teaches nothing."""
    cells = [cell.source for cell in lesson_files.read(path).cells if cell.cell_type == "markdown"]
    return "\n".join(cell.partition("**Further reading")[0] for cell in cells)


PROSE = {path.name: taught_in(path) for path in bundle.lessons()}
GLOSSARY = {
    word: re.findall(r"\]\((.*?)\)", links)
    for word, links in re.findall(
        r"^\| \*\*(.+?)\*\* \|.+\|(.+)\|$", taught_in(bundle.PRIMER), re.MULTILINE
    )
}


@pytest.mark.parametrize("word", EXAM_WORDS)
def test_a_lesson_introduces_it_in_bold_and_the_glossary_has_it(word):
    bold = [plain(each) for text in PROSE.values() for each in re.findall(r"\*\*[^*]+\*\*", text)]
    assert any(word.lower() in each for each in bold)
    assert any(word in entry for entry in GLOSSARY)


def test_each_word_of_the_glossary_is_said_in_the_lessons_beside_it():
    assert all(GLOSSARY.values())
    said = {name: plain(text) for name, text in PROSE.items()}
    assert not [
        (word, name)
        for word, names in GLOSSARY.items()
        for name in names
        if not re.search(rf"\b{re.escape(plain(word))}", said[name])
    ]


def test_the_glossary_is_in_alphabetical_order():
    assert list(GLOSSARY) == sorted(GLOSSARY, key=lambda word: re.sub("[^a-z]", "", word.lower()))
