"""Lessons as web pages that need no kernel and no network: each is one file."""

import base64
import copy
import io
import re
from collections.abc import Collection, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from nbformat import NotebookNode
from PIL import Image
from pygments.formatters import HtmlFormatter

from chase_classroom.editions.spoilers import outputs_of
from chase_classroom.editions.updating.stamps import SOLVED

STYLE = """
body { font: 17px/1.55 system-ui, sans-serif; color: #1b1b2f; background: white;
       max-width: 50em; margin: 2em auto; padding: 0 1em }
h1, h2, h3 { line-height: 1.2; margin-top: 1.6em }
img { max-width: 100%; height: auto }
code, pre { font: 0.88em/1.45 ui-monospace, Consolas, monospace }
pre { overflow-x: auto; margin: 0 }
pre code { font-size: 1em }
.highlight { background: #f4f5fa; border-radius: 6px; padding: 0.6em 0.9em; margin: 0.8em 0 }
.output_subarea { margin: 0.6em 0 0.6em 0.9em }
.output_text pre { white-space: pre-wrap }
.prompt, .anchor-link { display: none }
table { border-collapse: collapse; margin: 1em 0 }
th, td { border-bottom: 1px solid #ccd; padding: 0.3em 0.7em; text-align: left }
summary { cursor: pointer }
details { margin: 0.5em 0 }
nav { border-bottom: 1px solid #ccd; padding-bottom: 0.5em; color: #556 }
.in-notebook { color: #556 }
div.in-notebook { border-left: 3px dashed #99a; padding-left: 0.8em; margin: 1em 0 }
.in-notebook > small { background: #e8eaf4; border-radius: 4px; padding: 0.1em 0.4em }
.wide { overflow-x: auto }
:not(pre) > code { overflow-wrap: break-word }
@media (max-width: 500px) { table { font-size: 0.85em } th, td { padding: 0.3em } }
.solved { position: sticky; top: 0; background: #a23b00; color: white; font-weight: bold;
          padding: 0.4em 0.9em; print-color-adjust: exact }
"""
NOTE = "This copy is for reading. To play its games, open the notebook with <code>chase lab</code>."
IN_NOTEBOOK = "in-notebook"  # a passage's class, or a cell's tag: only a notebook can follow it
LEAST_SCALE = 0.6  # a picture that would have to shrink further scrolls sideways


def lesson_page(notebook: NotebookNode, page_names: Collection[str], solved: bool = False) -> str:
    """A lesson with its saved outputs. Folded code holds answers, so it is left out."""
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        cell.metadata.setdefault("alt", "The picture that this step of the lesson draws")
        if cell.cell_type == "code":
            cell.outputs = [output for output in outputs_of(cell) if not _is_waiting(output)]
            if cell.metadata.get("jupyter", {}).get("source_hidden"):
                cell.metadata["transient"] = {"remove_source": True}
    html, _ = HTMLExporter(template_name="basic").from_notebook_node(notebook)
    body = BeautifulSoup(
        html.replace("<i>Click a cell.</i>", "<i>Choose a cell.</i>"), "html.parser"
    )
    for shown in [] if solved else body.select(".celltag_reveal .output_wrapper"):
        fold = shown.wrap(body.new_tag("details"))
        fold.insert(0, body.new_tag("summary", string="Have your turn first, then see the result"))
    _link_pages(body, page_names)
    _mark_what_needs_a_notebook(body)
    _keep_wide_things_legible(body)
    title = body.h1.get_text().removesuffix("¶") if body.h1 else "Untitled"
    label = f'<p class="solved">{SOLVED}</p>' if solved else ""
    top = f'{label}<nav><a href="index.html">Lessons</a> · {NOTE}</nav>'
    return _page(f"{title} (solved)" if solved else title, f"{top}{body}")


def index_page(pages: Sequence[Path]) -> str:
    """A list of links, by each page's own title."""
    links = ""
    for page in pages:
        title = re.search("<title>([^<]*)", page.read_text(encoding="utf-8", errors="replace"))
        words = title[1] if title else escape(page.stem)
        links += f'<p><a href="{quote(page.name)}">{words}</a></p>'
    return _page("chase", f"<h1>chase: game AI and design patterns</h1>{links}")


def _is_waiting(output: NotebookNode) -> bool:
    """Whether it is the check of a starter, which only says to edit and run it."""
    return bool(output.get("metadata", {}).get("chase", {}).get("status") == "waiting")


def _link_pages(body: BeautifulSoup, page_names: Collection[str]) -> None:
    """Point links between lessons at their pages. A link to a file not there becomes words."""
    for link in body.find_all("a", href=re.compile(r"^[^:#][^:]*$")):
        link["href"] = target = str(link["href"]).replace(".ipynb", ".html")
        if unquote(target.partition("#")[0]) not in page_names:
            link.unwrap()


def _mark_what_needs_a_notebook(body: BeautifulSoup) -> None:
    for cell in body.select(f".celltag_{IN_NOTEBOOK} .text_cell_render"):
        cell["class"] = f"text_cell_render {IN_NOTEBOOK}"
    for passage in body.select(f".{IN_NOTEBOOK}:not(.{IN_NOTEBOOK} *)"):
        passage.insert(0, " ")
        passage.insert(0, body.new_tag("small", string="In the notebook:"))


def _keep_wide_things_legible(body: BeautifulSoup) -> None:
    """On a phone, a table or a wide picture scrolls in a box of its own, and the page does not."""
    for picture in body.select('.output_png > img[src^="data:image/png"]'):
        png = io.BytesIO(base64.b64decode(str(picture["src"]).partition(",")[2]))
        width = float(str(picture.get("width") or Image.open(png).width))
        picture["style"] = f"min-width: {width * LEAST_SCALE:.0f}px"
    for wide in body.select("table, .output_png > img"):
        wide.wrap(body.new_tag("div", attrs={"class": "wide"}))


def _page(title: str, body: str) -> str:
    style = HtmlFormatter().get_style_defs(".highlight") + STYLE
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{style}</style></head><body>{body}</body></html>\n"
    )
