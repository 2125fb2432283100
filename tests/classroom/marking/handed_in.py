"""Lesson 01 as students hand it in, for the tests and the benchmark of marking."""

import io
import json
import zipfile

from chase import bundle
from chase.course.checks.catalog import find

LESSON = "01_maze_parsing.ipynb"
IDS = ["find_cells", "parse_maze", "exits", "outline", "new_tunnel"]


def cell(source, tags=()):
    empty = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": {"tags": list(tags)}, "source": source, **empty}


def mistaken(id, name):
    """The source of a known wrong answer."""
    mistake = next(mistake for mistake in find(id).mistakes if mistake.name == name)
    return mistake.answer.apply(find(id).solution)


class Work:
    """The lesson, with the model answers typed in unless `solved` is false."""

    def __init__(self, solved=True, lesson=LESSON):
        self.notebook = json.loads((bundle.NOTEBOOKS / lesson).read_bytes())
        self.cells = self.notebook["cells"]
        for each in self.cells:
            for tag in each["metadata"].get("tags", []):
                if solved and tag.startswith("exercise:"):
                    each["source"] = find(tag.removeprefix("exercise:")).solution

    def place(self, tag):
        tags = [each["metadata"].get("tags", []) for each in self.cells]
        return next(place for place, own in enumerate(tags) if tag in own)

    def answer(self, id, source):
        self.cells[self.place(f"exercise:{id}")]["source"] = source
        return self

    def before(self, id, source, tags=()):
        self.cells.insert(self.place(f"exercise:{id}"), cell(source, tags))
        return self

    def after(self, id, source, tags=()):
        self.cells.insert(self.place(f"exercise:{id}") + 1, cell(source, tags))
        return self

    def at_the_end(self, source):
        self.cells.append(cell(source))
        return self

    def without(self, *tags):
        for tag in tags:
            del self.cells[self.place(tag)]
        return self

    def as_markdown(self, id, tagged=True):
        place = self.place(f"exercise:{id}")
        metadata = self.cells[place]["metadata"] if tagged else {}
        source = self.cells[place]["source"]
        self.cells[place] = {"cell_type": "markdown", "metadata": metadata, "source": source}
        return self

    def on_kernel(self, name):
        self.notebook["metadata"]["kernelspec"]["name"] = name
        return self

    def text(self):
        cells = [each | {"id": f"c{place}"} for place, each in enumerate(self.cells)]
        return json.dumps(self.notebook | {"cells": cells}, indent=1)

    def cut_short_at(self, id):
        text = self.text()
        return text[: text.index(f'"exercise:{id}"')]

    def in_format_3(self):
        code = [each for each in self.cells if each["cell_type"] == "code"]
        rest = {"cell_type": "code", "language": "python", "metadata": {}, "outputs": []}
        sheet = {"cells": [rest | {"input": each["source"]} for each in code], "metadata": {}}
        return json.dumps(
            {"metadata": {}, "nbformat": 3, "nbformat_minor": 0, "worksheets": [sheet]}
        )


def zipped(files):
    """A zip of `{path: a Work, text or bytes}`."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content.text() if isinstance(content, Work) else content)
    return data.getvalue()


def hand_in(folder, files):
    """Write `{path: a Work, text or bytes}` into a folder."""
    for name, content in files.items():
        content = content.text() if isinstance(content, Work) else content
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
