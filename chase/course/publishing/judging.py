"""Play the page's game and the notebook's, and refuse at the first difference."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Mapping
from itertools import zip_longest
from pathlib import Path
from typing import Any

from chase.course.publishing.errors import MODULE, PublishError
from chase.course.publishing.packing import Source
from chase.course.publishing.shelter import Shelter
from chase.course.publishing.trial import ENDLESS, Facts, Trial
from chase.guard import FAILURES, Guard, describe

TRIAL_SECONDS = 60
START = (
    "import sys; sys.path.append(sys.argv.pop(1));"
    "from chase.course.publishing.trial import main; main(*sys.argv[1:])"
)
CURES = (
    "The page is made by running your cells again, so it differs if one of them takes a chance or "
    "reads the clock (write the seed or the value itself in the cell), if a file has been saved "
    "again since it was read, or if the game was changed by playing it or by other means than a "
    "cell. Run Kernel > Restart Kernel and Run All Cells, play the game, and publish it again. If "
    "it still differs, make that part inside make_game, and use sorted(...) to pick from a set."
)
UNSTEADY = (
    "make_game() gives another game each time, so nobody can tell whether the page is yours: two "
    "games with the same keys differ {}. Take chances from `random` or `world.random`, without "
    "`Random()`, `seed()` or the clock, and keep all that changes on `self`, not in a global."
)

Seen = list[tuple[str, Facts]]


def play_apart(source: Source, scratch: Path, advice: str = "") -> dict[str, Any]:
    """The report of a trial in a process of its own, which has the package that is in `scratch`."""
    report = scratch / "report.json"
    report.unlink(missing_ok=True)
    arguments = [START, scratch / "package", scratch, *source, TRIAL_SECONDS]
    try:
        subprocess.run(
            [sys.executable, "-I", "-S", "-X", "utf8", "-c", *map(str, arguments)],
            env=os.environ | {"TMPDIR": str(scratch)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            timeout=TRIAL_SECONDS + 30,  # for a loop that catches the trial's own alarm
        )
        found: dict[str, Any] = json.loads(report.read_text(encoding="utf-8"))
    except (subprocess.TimeoutExpired, FileNotFoundError):
        raise PublishError(ENDLESS) from None
    if error := found["error"]:
        if source.file.name == MODULE:  # its lines have other numbers than the cells'
            error = re.sub(r", line \d+:", ":", error).replace(MODULE, "your notebook")
        raise PublishError(_one_line(error) + advice)
    return found


def play_here(make_game: Callable[[], Any], scratch: Path) -> Seen:
    trial = Trial()
    try:
        Guard(TRIAL_SECONDS).run(Shelter(str(scratch)).standing()(trial.play), make_game)
    except FAILURES as error:
        words = f"the game failed its trial {trial.when}: {describe(error)}"
        raise PublishError(_one_line(words)) from None
    return trial.seen


def compare(
    make_game: Callable[[], Any], variables: Facts, page: Mapping[str, Any], scratch: Path
) -> None:
    """`page` is the report of the page's trial. `variables` should have the same values there."""
    shared = variables.keys() & page["constants"].keys()
    ours, theirs = (
        [("from the start", {f"`{name}`": values[name] for name in sorted(shared)})]
        for values in (variables, page["constants"])
    )
    played = play_here(make_game, scratch)
    if difference := _first_difference(ours + played, theirs + page["seen"]):
        if own := _first_difference(played, play_here(make_game, scratch)):
            raise PublishError(UNSTEADY.format("{}, in {}".format(*own)))
        when, what, here, there = difference
        raise PublishError(
            f"the page would not be the game that you played: {what} differs {when}, with {here} "
            f"here and {there} in the page. {CURES}"
        )


def _first_difference(one: Seen, other: Seen) -> tuple[str, str, str, str] | None:
    """When it is, what it is in, and the first line of that which is not the same in each."""
    for (when, ours), (_, theirs) in zip(one, other, strict=False):
        for what in ours | theirs:
            lines = (facts.get(what, "").splitlines() for facts in (ours, theirs))
            for pair in zip_longest(*lines):
                if pair[0] != pair[1]:
                    here, there = (f"`{line:.120}`" if line else "nothing" for line in pair)
                    return when, what, here, there
    return None


def _one_line(text: str) -> str:
    return " ".join(re.sub(r"(?<![.?])\nIn ", ". In ", text).split())
