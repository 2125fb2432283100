#!/usr/bin/env bash
# The README's test command on the newest Python. Arguments are for pytest.
. "$(dirname "$0")/install.sh"

newest_python
"$newest" -m pytest -n auto "$@"
