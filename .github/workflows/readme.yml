# The README's commands on real Windows and macOS. NOT YET RUN: only actionlint has read this.
# Whoever first runs it should expect to mend things, and then update "Where it runs" in
# docs/start.md.
name: README on Windows and macOS

on:
  workflow_dispatch:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  readme:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        python: ["3.11", "3.15"]
        include:
          - { system: windows-latest, bin: .venv/Scripts, install: "" }
          - { system: macos-latest, bin: .venv/bin, install: "-e" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m venv .venv
      - name: Install the course
        run: ${{ matrix.bin }}/pip install ${{ matrix.install }} .
      - name: Start chase lab
        run: ${{ matrix.bin }}/python -m tests.platforms.start
      - name: Install the test tools
        run: ${{ matrix.bin }}/pip install ${{ matrix.install }} ".[test]"
      - name: Run the tests
        run: ${{ matrix.bin }}/pytest -n auto
