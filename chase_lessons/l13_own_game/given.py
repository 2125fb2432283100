"""The project lives in a file beside the notebook, so that it lasts from sitting to sitting."""

import linecache
from pathlib import Path
from typing import Any

from .starts import burglar

FILE = Path("my_own_game.py")
STARTS = ("burglar", "duel", "rocket")


def start_from(name: str) -> None:
    """Copy one of the three starts to `my_own_game.py`, unless that is there already."""
    if name not in STARTS:
        raise ValueError(f"there is no start called {name!r}; there are {', '.join(STARTS)}")
    if FILE.exists():
        print(f"{FILE} is there already, and was left as it is. Rename it to start again.")
        return
    FILE.write_bytes(Path(burglar.__file__).with_name(f"{name}.py").read_bytes())
    print(f"Made {FILE}. Double-click it in the list of files.")


def my_game() -> Any:
    """A new game from `my_own_game.py`, as that was last saved."""
    if not FILE.exists():
        print(f"There is no {FILE} yet, so this is start A.")
        return burglar.make_game()
    linecache.checkcache()  # or an error would quote the line as it used to be
    names: dict[str, Any] = {"__name__": "__my_own_game__"}
    exec(compile(FILE.read_bytes(), FILE.resolve(), "exec", dont_inherit=True), names)
    if "make_game" not in names:
        raise NameError(f"{FILE} needs a function make_game() that returns the game")
    return names["make_game"]()
