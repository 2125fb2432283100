"""The manual is true: its examples run, its links lead somewhere, and its API list is the API."""

import ast
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import chase
from chase.bundle import lessons
from chase.course import lesson_files
from chase.course.checks.catalog import all_exercises

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"^```python\n(.*?)^```$", page.read_text("utf-8"), re.M | re.S)


def listed_names():
    """Each module in the API page's tables, and the names that its rows begin with."""
    listed = {}
    rows = re.findall(
        r"^\| `(chase\S*)` \|([^|]*)\|", (ROOT / "docs/api.md").read_text("utf-8"), re.M
    )
    for module, names in rows:
        listed.setdefault(module, set()).update(re.findall(r"`(\w+)", names))
    return listed


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_a_pages_examples_run_from_top_to_bottom(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("chase.course.checks.catalog._loaded", {})
    plt.switch_backend("agg")
    namespace = {"__name__": "__main__"}
    for example in examples(page):
        exec(compile(example, page.name, "exec"), namespace)
    plt.close("all")


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_an_example_shows_each_view_that_it_makes(page):
    """A cell shows only the value of its last line."""
    for example in examples(page):
        last = example.splitlines()[-1]
        for made in re.finditer(r"^(?:(\w+) = )?(?:play|watch_\w+|edit_maze)\(.*", example, re.M):
            assert last == (made[1] or made[0])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for name, anchor in re.findall(
        r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")
    ):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_api_page_lists_exactly_the_public_names():
    names = ["chase", *(found.name for found in pkgutil.walk_packages(chase.__path__, "chase."))]
    modules = [import_module(n) for n in names if not re.search(r"__main__|exercises\.", n)]
    public = {m.__name__: set(m.__all__) for m in modules if hasattr(m, "__all__")}
    assert listed_names() == public


def test_lessons_and_model_answers_import_only_public_names():
    """A student's copy of a lesson has to keep running, so what it imports is there for good."""
    listed = listed_names()
    cells = [cell for path in lessons() for cell in lesson_files.read(path).cells]
    sources = [cell.source for cell in cells if cell.cell_type == "code"]
    sources += [exercise.solution for exercise in all_exercises()]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    private = {
        f"{node.module}.{alias.name}"
        for node in nodes
        if isinstance(node, ast.ImportFrom) and re.match(r"chase\b|chase_classroom", node.module)
        for alias in node.names
        if alias.name not in listed.get(node.module, ())
        and f"{node.module}.{alias.name}" not in listed
    }
    assert not private
