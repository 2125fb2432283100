"""Make a starter from a model answer, by blanking what the student is to write.

The comment `# answer` blanks the lines after it, up to `# end` or the end of their block. It can
go on, as in `# answer: a note for the blank, starts as: a line of code to follow the blank`.
`# starts as: a line` puts only that line in their place, and can be repeated for more lines.
An answer with no marks has the body of each of its functions blanked.
"""

import ast
import re

MARK = re.compile(r" *# (?=\w)(?P<blank>answer(: (?P<note>.+?))?)?((, )?starts as: (?P<code>.+))?")
END = re.compile(r" *# end")


def unmarked(source: str) -> str:
    lines = source.split("\n")
    return "\n".join(line for line in lines if not (MARK.fullmatch(line) or END.fullmatch(line)))


def starter_of(source: str, name: str, whole: bool = False) -> str:
    """The starter for the function or class that a file's source calls `name`.

    With `whole`, only what is marked is blanked, even if that is nothing.
    """
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name:
            return _blanked(_marked(source.splitlines(), node, whole))
    raise ValueError(f"The file has no `def {name}` or `class {name}`, so give a `starter`.")


def _marked(source: list[str], answer: ast.FunctionDef | ast.ClassDef, whole: bool) -> list[str]:
    """The answer's lines, with their marks, and without annotations, which a beginner skips."""
    first = min(node.lineno for node in [answer, *answer.decorator_list])
    lines = {n: source[n - 1] for n in range(first, (answer.end_lineno or first) + 1)}
    blank_all = not whole and not any(map(MARK.fullmatch, lines.values()))
    for node in ast.walk(answer):
        if isinstance(node, ast.AnnAssign) and node.value:
            lines[node.lineno] = re.sub(r":[^=]*=", " =", lines[node.lineno], count=1)
        elif isinstance(node, ast.FunctionDef):
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            indent, body = " " * node.col_offset, node.body[0]
            for n in range(node.lineno + 1, body.lineno):  # the rest of a long heading
                if not lines[n].lstrip().startswith("#"):
                    del lines[n]
            lines[node.lineno] = f"{indent}def {node.name}({ast.unparse(node.args)}):"
            if blank_all:
                after = body.end_lineno if ast.get_docstring(node) else None
                lines[after or node.lineno] += f"\n{indent}    # answer"
    return "\n".join(lines.values()).splitlines()


def _blanked(lines: list[str]) -> str:
    kept: list[str] = []
    blank = None  # the indent of the last mark, while its lines are being left out
    for before, line in zip(["", *lines], lines, strict=False):
        indent = line[: len(line) - len(line.lstrip())]
        if blank is not None and line.strip() and not indent.startswith(blank):
            kept += [] if before.strip() else [""]  # the gap before the next method
            blank = None
        if mark := MARK.fullmatch(line):
            blank = indent
            kept += [f"{indent}...  # {mark['note'] or 'your code here'}"] if mark["blank"] else []
            kept += [indent + mark["code"]] if mark["code"] else []
        elif END.fullmatch(line):
            blank = None
        elif blank is None:
            kept.append(line)
    return "\n".join(kept)
