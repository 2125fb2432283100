#!/usr/bin/env bash
# The README's install and `chase lab` on each Python that it names, and then the tests on the
# newest. Arguments are for pytest.
. "$(dirname "$0")/install.sh"

install() {
    "$1/bin/python3" -m venv --clear "$1/venv"
    "$1/venv/bin/pip" install -q --no-compile -e .
}
for version in "${PYTHONS[@]}"; do
    folder=$cache/python$version
    conda_forge "$folder" "python=$version"
    once "$folder" install "$folder"
    "$folder/venv/bin/python" -m tests.platforms.start
done
tests/platforms/newest.sh "$@"
