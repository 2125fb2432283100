"""Run a student's code so that a mistake in it cannot take the kernel down.

This guards against accidents. It is no sandbox, and it cannot break into a single long
computation in C, such as `10**10**10`. `time.sleep` and `Queue.get` can be stopped anywhere.
Any other wait, as on a lock, needs a signal: it is stopped on the main thread, but not on Windows.

Importing this changes nothing. While a guarded call runs, see `stand_ins` for what is changed.
"""

from chase.errors import Stopped as Stopped
from chase.guard.blame import describe as describe
from chase.guard.blame import shorten_tracebacks as shorten_tracebacks
from chase.guard.limits import FAILURES as FAILURES
from chase.guard.limits import Guard as Guard
