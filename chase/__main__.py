"""`python -m chase` is the `chase` command."""

import sys

from chase_classroom.cli import main

if __name__ == "__main__":
    sys.exit(main())
