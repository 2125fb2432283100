"""Python's error messages in a beginner's words."""

import inspect
import re
import traceback
from difflib import get_close_matches
from types import FrameType
from typing import Any

from chase.guard.blame import is_students

MEANINGS = {
    r"[Ee]llipsis": "Three dots, `...`, still stand where a value belongs.",
    r"NoneType": "Something on this line is `None`. Where did it get its value? A function hands "
    "back `None` if it meets no `return`, and so do methods such as `append` and `sort`.",
    r"'(?:method|function|builtin_function_or_method)' object is not subscriptable": "This is a "
    "function, and square brackets are for looking things up. Call it, with round ones: `(...)`.",
    r"'(?:method|function|builtin_function_or_method)'": "One of the values on this line is a "
    "function. To get a function's result, put brackets after it, with its arguments inside.",
    r"'(dict|mappingproxy|list)' object is not callable": "Round brackets call a function. To look "
    "something up, use square ones: `[...]`.",
    r"'(\w+)' object is not callable": "This line needs a function to call, but what it has is a "
    "`{0}`.",
    r"'(?:frozen)?set' object is not subscriptable": "A set has no order, so it has no `[0]`. Loop "
    "over it, or pick from it with `min`.",
    r"'(\w+)' object is not subscriptable": "Square brackets look inside a list, a tuple or a "
    "dictionary, but what stands before them here is a `{0}`.",
    r"unhashable type: '(\w+)'": "A `{0}` cannot be a dictionary's key, or be looked for in a set. "
    "A cell has to be a tuple, with round brackets: `(x, y)`.",
    r"(append|add|appendleft)\(\) takes exactly one argument \(2": "`{0}` takes one thing. A pair "
    "needs brackets of its own: `{0}((x, y))`.",
    r"(\w+)\(\) missing \d+ required positional arguments?: (.*)": "This call gives `{0}` too few "
    "arguments: it still needs {1}.",
    r"\w\.(\w+)\(\) takes .* (?:were|was) given": "This call gives `{0}` more arguments than it "
    "takes. A cell is one argument, `(x, y)`; and a method gets `self` without your passing it.",
    r"(\w+)\(\) takes .* (?:were|was) given": "This call gives `{0}` more arguments than it takes. "
    "Compare the call with its `def` line.",
    r"'(?:tuple|Cell|str)' object does not support item": "A tuple, a cell or "
    "a string cannot be changed. Make a new one, from the parts that you want.",
    r"'(?:mappingproxy|frozenset|tuple)' object (?:does|has.*'(?:remove|pop|append|add)')": (
        "This collection can be read, but not changed. Make a list or a dictionary from it."
    ),
    r"indices must be integers.*float|'float' object cannot be interpreted": "A whole number is "
    "needed here, but this is a float. `/` always gives one; `//` gives a whole number.",
    r"indices must be integers.*not '?(\w+)": "A place in a list is a whole number, but this is a "
    "`{0}`. `for item in things` gives the items themselves, and not their places.",
    r"'(\w+)' object cannot be interpreted as an integer": "A whole number is needed here, but "
    "this is a `{0}`. To loop over its places, use `range(len(...))`.",
    r"cannot unpack non-iterable (\w+)": "The names on the left want a value each, but what they "
    "are given is a single `{0}`.",
    r"(?:too many|not enough) values to unpack": "The names on the left are not as many as the "
    "values that they are given. A loop over a dictionary gives only its keys; `.items()` gives "
    "pairs, and so does `enumerate`.",
    r"'float' (?:object )?is not iterable": "A loop, `max`, `sum` and the like need a collection, "
    "but this is a single `float`. Collect the numbers in a list first.",
    r"'(\w+)' (?:object )?is not iterable": "A loop, `in` and the like need a collection, but this "
    "is a single `{0}`. To count up to a number, loop over `range(...)`.",
    r"unsupported operand.* [-+*/%]+=?: .*'(?:tuple|Cell)'|concatenate tuple": "Python does no "
    "arithmetic on a whole tuple or cell. Take it apart, `x, y = cell`, and work out each number.",
    r"for (\S+).*: '(\w+)' and '(\w+)'|'(\S+)' not supported .* '(\w+)' and '(\w+)'": "`{0}` has "
    "no meaning between a `{1}` and a `{2}`. Is each side what you think it is?",
    r"can only concatenate (\w+) \(not .(\w+)": "`+` cannot join a `{0}` and a `{1}`.",
    r"changed size during iteration|mutated during iteration": "The loop changes the collection "
    "that it is walking through. Walk through a copy: `list(...)`.",
    r"^RecursionError": "Calls went on inside calls, too deep for Python, as when a function calls "
    "itself and nothing ends it.",
    r"^IndexError: pop from|arg(?:ument)? is (?:an )?empty": "Here the collection is empty, "
    "so there is nothing to take from it. Ask first whether it has anything in it.",
    r"^IndexError": "This asks for a place that is not there. Places count from 0, so the last is "
    "one less than the length.",
    r"^KeyError: (.*)": "This looks up `{0}`, but there is no such key. `key in ...` asks whether "
    "there is.",
    r"^ValueError: \w+\.remove": "`remove` fails if the thing is not there. Ask first, with `in`.",
    r"^ZeroDivisionError": "In this case what you divide by is 0.",
}


def explained(error: BaseException, functions: list[Any]) -> str:
    """What an error means, if Python raised it at the student's line or at their `def`."""
    *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
    if words := _short_def(error, functions, is_our_call=not is_students(frame.f_code)):
        return words
    statement = traceback.extract_tb(error.__traceback__)[-1].line or ""
    if not is_students(frame.f_code) or re.search(r"\braise\b", statement):
        return ""
    if isinstance(error, NameError):
        return _unknown_name(str(error).split("'")[1], frame)
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        guess = _did_you_mean(error.name, dir(error.obj)) or _who_has(error.name, frame)
        if guess:
            return f"There is no `{error.name}` here. {guess}"
    for pattern, words in MEANINGS.items() if not isinstance(error, AssertionError) else ():
        if found := re.search(pattern, f"{type(error).__name__}: {error}"):
            words = words.format(*filter(None, found.groups()))
            return re.sub(r"\ba (`[aeiouAEIOU])", r"an \1", words)
    return ""


def _short_def(error: BaseException, functions: list[Any], is_our_call: bool) -> str:
    for function in functions:
        is_method = function.__qualname__.rpartition("<locals>.")[2] != function.__name__
        names = list(inspect.signature(function).parameters)
        is_refused = str(error).startswith(f"{function.__qualname__}() takes")
        if is_method and is_refused and "self" not in names:
            return (
                "A method is handed its own object first, so its first parameter has to be "
                f"`self`: `def {function.__name__}({', '.join(['self', *names])})`."
            )
        if is_refused and is_our_call:
            return (
                f"`def {function.__name__}({', '.join(names)})` has too few parameters. It needs "
                "one for each thing that it is handed, even one that it does not use."
            )
    return ""


def _unknown_name(name: str, frame: FrameType) -> str:
    if name in frame.f_code.co_varnames:
        words = f"This reads `{name}` before this call has given it a value."
        return f"{words} {_who_has(name, frame)}".strip()
    guess = _who_has(name, frame) or _did_you_mean(name, [*frame.f_locals, *frame.f_globals])
    advice = "Give it a value, import it, or run the cell that does. Text needs quotes."
    return f"Nothing is called `{name}` here. {guess or advice}"


def _who_has(name: str, frame: FrameType) -> str:
    owners = [f"`{owner}.{name}`" for owner, value in frame.f_locals.items() if name in dir(value)]
    return f"Did you mean {' or '.join(owners)}?" if owners else ""


def _did_you_mean(name: str, known: list[str]) -> str:
    spelt = {other.lower(): other for other in known[::-1] if other[0] != "_" and other != name}
    close = get_close_matches(name.lower(), spelt, 1, 0.8)
    return f"Did you mean `{spelt[close[0]]}`?" if close else ""
