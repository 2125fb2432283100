"""Write a live value as a Python expression, for a file in which `_s` is `checks.sealed`.

A function is written as its name or its source, so the file can be read, and runs in any Python.
"""

import ast
import inspect
import math
import sys
from collections.abc import Collection
from contextlib import suppress
from enum import Enum
from functools import partial
from types import MappingProxyType, ModuleType
from typing import Any

import numpy as np

from chase.course.checks.exercise import Case
from chase.course.checks.sealed import named
from chase.errors import MazeError
from chase.grid import Cell
from chase.maze import Maze
from chase_classroom.authoring.stripping import outline_of


class Unwritable(Exception):
    """The message says what kind of value it is."""


class Writer:
    def __init__(self, module: ModuleType, answers: Collection[Any]) -> None:
        self.module, self.outline, self.answers = module, outline_of(module), answers
        self.names = {
            id(v): n for n, v in reversed(vars(module).items()) if n in self.outline.names
        }
        self.makers: dict[str, str] = {}  # the source of each inner function's maker, and its name
        self.open: list[int] = []
        self.seen: dict[int, Any] | None = None

    def case(self, case: Case) -> str:
        """An answer acts on a case, so a copy will do only if no two parts share anything."""
        self.seen = {}
        try:
            return f"_s.Case({case.title!r}, size={self(case.size)}, **{self(case.values)})"
        finally:
            self.seen = None

    def __call__(self, value: Any) -> str:
        if any(value is answer for answer in self.answers):
            raise Unwritable("an answer itself")
        if id(value) in self.open or len(self.open) > 40:
            raise Unwritable(f"a {type(value).__name__} that holds itself, or is nested too deep")
        if self.seen is not None and type(value) in (list, dict, set):
            self._only_once(value)
        self.open.append(id(value))
        try:
            return self._plain(value) or self._by_name(value) or self._rebuilt(value)
        finally:
            self.open.pop()

    def _only_once(self, value: Any) -> None:
        if self.seen is not None:
            if id(value) in self.seen:
                raise Unwritable(f"one {type(value).__name__} in two places")
            self.seen[id(value)] = value

    def _plain(self, value: Any) -> str | None:
        kind = type(value)
        if kind is float and not math.isfinite(value):
            return f"float('{value}')"
        if kind is int and value.bit_length() > 1000:
            return f"int('{value:x}', 16)"
        if value is None or kind in (bool, int, float, str, bytes, range):
            return repr(value)
        if kind is Cell:
            return f"_s.Cell({self(value.x)}, {self(value.y)})"
        if kind is tuple:
            return f"({', '.join(map(self, value))}{',' * (len(value) == 1)})"
        if kind is list:
            return f"[{', '.join(map(self, value))}]"
        if kind in (set, frozenset):
            return f"{kind.__name__}([{', '.join(sorted(map(self, value)))}])"
        if kind in (dict, MappingProxyType):
            return "{" + ", ".join(f"{self(k)}: {self(v)}" for k, v in value.items()) + "}"
        if kind is Maze and _reads_back(value):
            return f"_s.Maze.parse({str(value)!r})"
        if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "biufU":
            array = f"_s.named('numpy', 'array')({self(value.tolist())}, {value.dtype.str!r})"
            return f"{array}.reshape({value.shape})" + "[()]" * isinstance(value, np.generic)
        return None

    def _by_name(self, value: Any) -> str | None:
        home, name = getattr(value, "__module__", None), getattr(value, "__qualname__", "<")
        is_ours = home == self.module.__name__
        if not is_ours and home in sys.modules and "<" not in name and _is_at(home, name, value):
            return f"_s.named({home!r}, {name!r})"
        if isinstance(value, Enum) and value.name in type(value).__members__:
            return f"{self(type(value))}.{value.name}"
        if id(value) in self.names:
            return self.names[id(value)]
        if inspect.isfunction(value) and value.__globals__ is vars(self.module):
            return self._function(value)
        if inspect.ismethod(value):
            return f"{self(value.__self__)}.{value.__name__}"
        if inspect.isfunction(value) or inspect.isclass(value):
            raise Unwritable(f"`{name}`, which has no name at the top of the file")
        return None

    def _function(self, function: Any) -> str:
        """A lambda or an inner function, made by a function of the values that it closes over."""
        node = self.outline.function(function.__code__)
        if node is None:
            raise Unwritable(f"`{function.__qualname__}`, which is not written in the file")
        node.decorator_list = []
        node.args.defaults = [self._node(each) for each in function.__defaults__ or ()]
        named_defaults = function.__kwdefaults__ or {}
        node.args.kw_defaults = [
            self._node(named_defaults[each.arg]) if each.arg in named_defaults else None
            for each in node.args.kwonlyargs
        ]
        held = [self(cell.cell_contents) for cell in function.__closure__ or ()]
        if isinstance(node, ast.Lambda) and not held:
            return f"({ast.unparse(node)})"
        maker: Any = ast.parse(f"def _maker({', '.join(function.__code__.co_freevars)}): 0").body[0]
        is_lambda = isinstance(node, ast.Lambda)
        maker.body = [ast.Return(node)] if is_lambda else [node, ast.Return(ast.Name(node.name))]
        name = self.makers.setdefault(ast.unparse(maker), f"_maker_{len(self.makers) + 1}")
        return f"{name}({', '.join(held)})"

    def _node(self, value: Any) -> ast.expr:
        return ast.parse(self(value), mode="eval").body

    def _rebuilt(self, value: Any) -> str:
        kind = type(value)
        if isinstance(value, partial):
            given = ", ".join(map(self, (value.func, *value.args)))
            return f"{self(partial)}({given}, **{self(value.keywords)})"
        if any(kind is answer for answer in self.answers) and not isinstance(value, Enum):
            return self._without_its_class(value)
        try:
            make, arguments, state, items, pairs = (*value.__reduce_ex__(4), None, None, None)[:5]
        except Exception:
            raise Unwritable(f"a {kind.__name__}") from None
        if state is not None:
            self._only_once(value)
            if self.seen is not None and kind.__module__.startswith(("chase.", "chase_lessons.")):
                raise Unwritable(f"a {kind.__name__}")  # its insides may differ in the next release
        parts = [make, arguments, state, items and list(items), pairs and list(pairs)]
        return f"_s.made({', '.join(map(self, parts))})"

    def _without_its_class(self, value: Any) -> str:
        """An object that the model answer made keeps its attributes, and loses its methods."""
        if isinstance(value, tuple):
            return self(tuple(value))
        attributes = dict(getattr(value, "__dict__", {}))
        return f"_s.named('types', 'SimpleNamespace')(**{self(attributes)})"

    def maker_texts(self) -> dict[str, str]:
        return {name: text.replace("_maker", name, 1) for text, name in self.makers.items()}


def _reads_back(maze: Maze) -> bool:
    with suppress(MazeError, ValueError):
        return Maze.parse(str(maze)) == maze
    return False


def _is_at(module: str, name: str, value: Any) -> bool:
    with suppress(AttributeError):
        return named(module, name) is value
    return False
