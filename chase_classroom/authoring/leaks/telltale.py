"""Recognise an exercise's right answers, by their text or by their shape."""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from chase.course.checks.exercise import Edit, Exercise
from chase.course.checks.source import names_bound
from chase_classroom.authoring.leaks.readings import definitions_in, readings_of
from chase_classroom.authoring.leaks.shapes import Definition, named_shapes, shape_of, size_of
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.stripping import Outline, bare, used

ENOUGH = 12  # characters: anything shorter turns up by chance
LONG_LINE = 30


class Telltale:
    """The lines of an exercise's right answers that its starter does not give away."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        sources = [exercise.solution]
        for way in exercise.other_ways:
            sources.append(
                way.apply(sources[0]) if isinstance(way, Edit) else _source_of(way, exercise)
            )
        defined = [n for n in ast.parse(sources[0]).body if isinstance(n, ast.FunctionDef)]
        self.helpers = {node.name for node in defined} - {exercise.name}
        self.helpers -= used(exercise.starter_cell)
        self.shapes = {
            shape_of(last) for source in sources if (last := _answer_in(source, exercise.name))
        }
        self.shapes -= {shape for _, shape in named_shapes(ast.parse(exercise.starter_cell))}
        given = _squeezed(exercise.starter_cell)
        self.answers = [
            [line for line in _lines(source) if _squeezed(line) not in given] for source in sources
        ]

    def is_in(self, text: str) -> bool:
        """Whether the whole of an answer is there, word for word or with other names."""
        is_spelled = any(map(self._is_spelled_in, readings_of(text)))
        return is_spelled or any(self._is_answer(*each) for each in _defined_in(text))

    def _is_spelled_in(self, text: str) -> bool:
        """Whether each line of an answer is there, however it is spaced."""
        text = _squeezed(text)
        squeezed = ([_squeezed(line) for line in answer] for answer in self.answers)
        return any(
            sum(map(len, lines)) >= ENOUGH and all(line in text for line in lines)
            for lines in squeezed
        )

    def is_defined_in(self, code: ast.AST) -> bool:
        """Whether some function or class there is an answer, apart from the names it chose."""
        return any(self._is_answer(*each) for each in named_shapes(code))

    def _is_answer(self, name: str, shape: str) -> bool:
        """A short one turns up by chance, so it counts only under the answer's own name."""
        return shape in self.shapes and (name == self.exercise.name or size_of(shape) >= ENOUGH)

    def quoted_in(self, text: str) -> str | None:
        """A long line of the model answer that is in the text, if any."""
        text = "\n".join(map(_squeezed, readings_of(text)))
        lines = (line for line in self.answers[0] if len(_squeezed(line)) >= LONG_LINE)
        return next((line for line in lines if _squeezed(line) in text), None)

    def look_at(self, text: str, where: str, advice: str, code: Any = None) -> Iterator[str]:
        """Refuse a whole answer, and yield a note on a part of one."""
        if self.is_in(text) or code and self.is_defined_in(code):
            raise self._refusal(where, advice)
        if line := self.quoted_in(text):
            yield f"{where} has a line of the answer to {self.exercise.id}: `{line[:70]}`."

    def look_at_exercises(self, text: str) -> Iterator[str]:
        """Hints are meant to be read, so what they give away is noted. In code it is refused."""
        exercise, tree = self.exercise, ast.parse(text)
        words = [*exercise.hints, *(mistake.diagnosis for mistake in exercise.mistakes)]
        if any(self.is_in(each) or self.quoted_in(each) or self._tells(each) for each in words):
            yield f"{exercise.id}: a hint or a diagnosis quotes the answer, and is handed out."
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and node.value in words:
                node.value = ""
        code = ast.unparse(tree)
        where, advice = "The code of the checks", "take that copy of it out"
        if any(shape in self.shapes for _, shape in named_shapes(tree)):  # however short
            raise self._refusal(where, advice)
        yield from self.look_at(code, where, advice)
        for node in ast.walk(tree) if not callable(exercise.model) else ():
            if isinstance(node, ast.Compare | ast.Assign | ast.Call) and self._has_value(node):
                shown = ast.unparse(node)[:70]
                yield f"{exercise.id}: `{shown}` is handed out, and has the answer's value in it."
                break

    def _refusal(self, where: str, advice: str) -> Refusal:
        return Refusal(f"{where} holds the answer to {self.exercise.id}: {advice}")

    def _tells(self, words: str) -> bool:
        value = self.exercise.model
        is_short = isinstance(value, int | float | str | tuple)
        return is_short and bool(re.search(rf"(?<!\w){re.escape(str(value))}(?!\w)", words))

    def _has_value(self, node: Any) -> bool:
        if isinstance(node, ast.Call):  # of all calls, only a case can be carrying it
            is_case = ast.unparse(node.func).endswith("Case")
            values = [each.value for each in node.keywords if is_case and each.arg != "size"]
            parts = [part for each in values for part in getattr(each, "values", [each])]
        else:
            parts = list(ast.iter_child_nodes(node))
        for part in parts:
            with suppress(Exception):  # it is no literal, or it cannot be compared
                plain = ast.unparse(part).replace("_s.Cell", "")
                if ast.literal_eval(plain) == self.exercise.model:
                    return True
        return False


@lru_cache(maxsize=1)  # each exercise is looked for in the same text
def _defined_in(text: str) -> set[tuple[str, str]]:
    pieces = (code for reading in readings_of(text) for code in definitions_in(reading))
    return {each for code in pieces for each in named_shapes(code)}


def _source_of(answer: Any, exercise: Exercise) -> str:
    if not callable(answer):
        return f"{exercise.name} = {answer!r}"
    if inspect.isfunction(answer) and answer.__globals__ is vars(exercise.module):
        node = Outline(inspect.getsource(exercise.module)).function(answer.__code__)
        if isinstance(node, ast.Lambda):
            return f"def _({ast.unparse(node.args)}):\n    return {ast.unparse(node.body)}"
    with suppress(OSError, TypeError):
        return textwrap.dedent(inspect.getsource(answer))
    return ""


def _answer_in(source: str, name: str) -> Definition | None:
    with suppress(SyntaxError, IndexError):
        body = ast.parse(source).body
        last = ([node for node in body if name in names_bound(node)] or body)[-1]
        node = last.value if isinstance(last, ast.Assign) else last
        return node if isinstance(node, Definition) else None
    return None


def _lines(source: str) -> list[str]:
    """What the code does, line by line: no imports, and no headings of functions or classes."""
    try:
        body = bare(ast.parse(source)).body
    except SyntaxError:  # a value whose repr is not Python
        return []
    lines = []
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            value = ast.unparse(node.value)  # a short one means something only with its name
            is_short = len(_squeezed(value)) < ENOUGH
            lines.append(f"{next(names_bound(node), '')} = {value}" if is_short else value)
        else:
            lines += map(str.strip, ast.unparse(node).splitlines())
    return [
        line.removeprefix("return ")
        for line in lines
        if line and not re.match(r"(def|class|import|from) |@|pass$", line)
    ]


def _squeezed(text: str) -> str:
    """Without what two people, or a formatter, would write differently."""
    return re.sub(r"""\\n|[\s'"(),]""", "", text)
