"""What import-linter cannot see: circles between modules."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import chase

PACKAGE = Path(chase.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in PACKAGE.parent.glob("chase*/**/*.py")
}


def imports_of(node, package):
    """Those inside functions too, but not those that only a type checker reads."""
    if isinstance(node, ast.ImportFrom):
        home = resolve_name("." * node.level + (node.module or ""), package)
        for alias in node.names:
            inner = f"{home}.{alias.name}"
            names = [inner, f"{inner}.__init__", home, f"{home}.__init__"]
            yield from [name for name in names if name in MODULES][:1]
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports_of(child, package)


def test_no_module_imports_itself_by_way_of_others():
    graph = {
        name: set(imports_of(ast.parse(path.read_bytes()), name.rpartition(".")[0]))
        for name, path in MODULES.items()
    }
    assert "chase.grid" in graph["chase.actors"]
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)
