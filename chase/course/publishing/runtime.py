"""The Python that a page runs on, which may be older or newer than the student's."""

import ast
import builtins
from collections.abc import Iterator
from pathlib import Path

PYODIDE, PYTHON = "314.0.8", "3.14"
RUNTIME = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
# What it can import. The browser tests hold this list to the real runtime.
MODULES = frozenset(Path(__file__).with_name("pyodide.txt").read_text("utf-8").split())
NEWER_BUILTINS = {"frozendict", "sentinel", "ImportCycleError"}
NEWER_NAMES = {  # all that Python 3.15 adds to the modules that games tend to use
    *("math.fmax", "math.fmin", "math.integer", "math.isnormal", "math.issubnormal"),
    *("math.signbit", "re.prefixmatch", "typing.NoExtraItems", "typing.TypeForm"),
    *("types.FrameLocalsProxyType", "types.LazyImportType", "typing.disjoint_base"),
}


def too_new(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each line that needs Python 3.15, and why. `ast.parse(feature_version=)` lets these by."""
    nodes = list(ast.walk(tree))
    own = {getattr(node, field, None) for node in nodes for field in ("name", "asname", "arg")}
    own |= {node.id for node in nodes if isinstance(node, ast.Name) and type(node.ctx) is ast.Store}
    for node in nodes:
        match node:
            case ast.Import() | ast.ImportFrom() if getattr(node, "is_lazy", False):
                yield node.lineno, "`lazy` before an import"
            case (
                ast.ListComp(ast.Starred())
                | ast.SetComp(ast.Starred())
                | ast.GeneratorExp(ast.Starred())
            ):
                yield node.lineno, "`*` at the start of a comprehension"
            case ast.DictComp() if not isinstance(node.value, ast.expr):
                yield node.lineno, "`**` at the start of a comprehension"
            case ast.MatchValue(ast.UnaryOp(ast.UAdd())):
                yield node.lineno, "`+` before a number in a `case`"
            case ast.Name(name) if name in NEWER_BUILTINS - own and hasattr(builtins, name):
                yield node.lineno, f"`{name}`"
            case ast.Attribute(ast.Name(module), name) if f"{module}.{name}" in NEWER_NAMES:
                yield node.lineno, f"`{module}.{name}`"
            case ast.alias(name) if name in NEWER_NAMES:
                yield node.lineno, f"`{name}`"
            case ast.ImportFrom(str(module), names):
                for name in NEWER_NAMES & {module, *(f"{module}.{each.name}" for each in names)}:
                    yield node.lineno, f"`{name}`"
