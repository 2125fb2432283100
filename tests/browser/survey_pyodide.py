"""Run in the page's Python, this gives what chase/course/publishing/pyodide.txt should hold."""

import importlib
import importlib.util
import sys

SHOW_OFF = {"antigravity", "this"}  # importing one opens a window, or prints


def can_import(name):
    try:
        return bool(
            (importlib.util.find_spec if name in SHOW_OFF else importlib.import_module)(name)
        )
    except ImportError:
        return False


def modules():
    return [name for name in sorted(sys.stdlib_module_names) if can_import(name)]
