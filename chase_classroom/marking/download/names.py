"""Compare the names that people type, and find the part of one that may be a person's."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache

from chase import bundle

Words = tuple[str, ...]

ROLE = r"student|pupil|user|candidate|participant|anon|group|team|pair|id|s"  # then a number
LOGIN = r"(?i)[a-z]{1,3}(?!0)\d\d+"  # initials and a number
DUPLICATE = r" ?\(\d+\)"  # what a browser or a mail program adds to a name that is taken
_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_VERSION = (
    r"v(?=\d)|version|copy(?: of)?|final|draft|late|fixed|revised|updated|resubmi(?:t|ssions?)|redo"
)
_TASK = (
    r"week|wk|lab|lesson|l(?=\d)|hw|homework|assignment|exercises?|ex|ps|sheet|task|project|part"
    r"|work|notebooks?|untitled|answers?|solutions?|solved|attempt|try|first|second|old|new|my"
    r"|backup|checkpoint|submissions?|submitted|hand(?:ed)?[-_ ]?ins?|downloads?|export|archive"
    r"|e?mail|inbox|attachments|files|class|course|chase|students|section(?:[-_ ]?[a-z])?|src|code"
    r"|mazes|images|data|docs|readme|index|notes|essay|report|instructions|syllabus|helpers?|utils"
    r"|extra|misc|template|starter|nbgrader_config|extensions?|resits?|retakes?|make-?ups?|overdue"
)


def stem(file_name: str) -> str:
    return re.sub(r"(?i)\.ipynb.*|(\.tar)?\.[a-z0-9]{1,5}$", "", file_name) or file_name


def lessons_named(name: str) -> set[int]:
    """What a name such as `eve_04` suggests, for a file whose contents say nothing."""
    return {lesson for lesson in _titles() if f"{lesson:02}" in words(name)}


@cache
def words(name: str) -> Words:
    """Runs of letters, numbers and marks: in Hindi or Thai, a vowel is a mark."""
    letters = unicodedata.normalize("NFC", name).casefold()
    return tuple(
        "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in letters).split()
    )


def plain(text: str) -> str:
    """The words of a text, without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_UNACCENTED)
    return " ".join(words(re.sub(r"[\u0300-\u036f'’]", "", letters)))


def forms(names: Sequence[str]) -> set[str]:
    """A name in either order, with its words apart or run together, and `ü` as `u` or `ue`."""
    found = set()
    spelt_out = [unicodedata.normalize("NFC", n).casefold().translate(_SPELT_OUT) for n in names]
    for parts in (names, spelt_out):
        own = plain(" ".join(parts)).split()
        turned = plain(" ".join(parts[::-1])).split() if parts[1:] else own[-1:] + own[:-1]
        found |= {" ".join(sorted(own)), "".join(own), "".join(turned)}
    return found - {""}


def roughly(name: Words) -> str:
    """What `Zoë Müller`, `zoe_mueller` and `ZoeMuller` have in common. It only raises a doubt."""
    return re.sub(r"(?<=[aou])e", "", plain("".join(name)))


def person(name: str, lessons: Collection[int] = ()) -> str:
    """A name without its lesson, task, version and date: `eve` of `week2_eve_04_final (1)`."""
    titles = _titles()
    title = rf"({'|'.join(titles.values())})([- ]\d\d?$)?"
    rest = re.sub(rf"(?i){title}|{DUPLICATE}|\d{{4}}-\d\d-\d\d", " ", name)
    rest = re.sub(
        r"(?:(?i:lesson|week|homework)|Lab|HW)\d\d?(?!\d)|assignment_\d+_export", "", rest
    )
    # Walker is a surname, unless the notebook is the lesson on walkers.
    own = [word for lesson in lessons for word in words(titles.get(lesson, ""))[1:] if word[2:]]
    rest = _without("|".join([_TASK, _VERSION, *own]), rest)
    for lesson in lessons:
        number = re.match(rf"(.*)(?<![^\W_])0?{lesson}(?![^\W_])(.*)", rest)
        if number and not re.search(rf"(?i)(?<![^\W_])({ROLE})[-_ ]+$", number[1]):
            rest = f"{number[1]} {number[2]}"
    return re.sub(r"[-_ ]{2,}", " ", rest).strip("-_ .") if words(rest) else ""


def without_version(name: str) -> Words:
    """What `ada_v2` and `Copy of ada` have in common."""
    return words(_without(_VERSION, name))


def original(path: str) -> Words:
    """What all copies of one file have in common, such as `work (1)` and `old/work-Copy1`."""
    return without_version(re.sub(rf"{DUPLICATE}|\b(old|backup)/", "", stem(path)))


def without_numbers(name: str) -> Words:
    """What `eve_1` and `eve2` have in common. `student_1` and `student_2` have nothing."""
    rest = words(re.sub(r"(?<!\d)\d\d?(?!\d)", " ", name))
    return rest if rest and not re.fullmatch(ROLE, rest[-1]) else words(name)


def spellings(own: str, handed_in: str) -> set[str]:
    """What a notebook may call a file that a platform or a mail program has renamed."""
    return {own, handed_in, re.sub(rf"(-\d\d?|{DUPLICATE})(?=\.\w+$)", "", own)}


def _without(pattern: str, name: str) -> str:
    return re.sub(rf"(?i)(?<![^\W_])(?:{pattern})(?:[-_ ]?\d\d?)?(?![^\W_])", " ", name)


@cache
def _titles() -> dict[int, str]:
    return {int(path.name[:2]): path.stem for path in bundle.NOTEBOOKS.glob("[0-9][0-9]_*.ipynb")}
