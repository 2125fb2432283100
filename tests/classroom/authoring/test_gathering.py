"""Which files go with a notebook."""

from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from chase_classroom.authoring.gathering import files_needed
from chase_classroom.authoring.refusal import Refusal


def gathered(cell, files):
    for name, text in files.items():
        Path("mine", name).parent.mkdir(parents=True, exist_ok=True)
        Path("mine", name).write_text(text)
    return files_needed(new_notebook(cells=[cell]), Path("mine"), but=["ours.py"]).keys()


def test_imports_are_followed_through_helpers_and_packages():
    needed = {
        "h1.py": "import h2, ours",
        "h2.py": "import h1\nopen('data.csv')",
        "data.csv": "",
        "pkg/__init__.py": "__all__ = ['c']",
        "pkg/a.py": "from .sub import b",
        "pkg/sub/b.py": "from .. import d\nPath(__file__).with_name('words.txt')",
        "pkg/sub/words.txt": "",
        "pkg/c.py": "",
        "pkg/d.py": "broken(",
    }
    others = {"ours.py": "import secret", "secret.py": "", "pkg/unused.py": ""}
    assert gathered(new_code_cell("import h1, pkg.a"), needed | others) == needed.keys()


def test_links_are_followed_however_they_are_written():
    cell = new_markdown_cell(
        '![a](<my pic.png>) <a href="data.csv">d</a> [x][1] [p](./doc.pdf#page=2) [h](web/a.html)'
        " ![b](attachment:b.png) [up](../up.txt) [far](//localhost/far.txt) `[no](code.txt)`"
        ' <a href="//[">odd</a>\n\n[1]: ref.txt'
    )
    needed = dict.fromkeys(["my pic.png", "data.csv", "ref.txt", "doc.pdf", "c.png"], "")
    needed["web/a.html"] = "<img src=../c.png>"
    others = dict.fromkeys(["b.png", "../up.txt", "far.txt", "code.txt"], "")
    assert gathered(cell, needed | others) == needed.keys()


def test_a_markdown_file_that_is_not_utf_8_is_refused():
    Path("more.md").write_text("![a](é.png)", encoding="cp1252")
    with pytest.raises(Refusal, match="more.md .*UTF-8"):
        files_needed(new_notebook(cells=[new_markdown_cell("[a](more.md)")]), Path(), but=[])
