"""Measure chase beside its peers: `python -m benchmarks [PART ...]` prints a Markdown table."""

import sys
from importlib import import_module

PARTS = ["searches", "ticks", "positions", "live", "page", "checks"]

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"no benchmark is called {min(unknown)}; there are {', '.join(PARTS)}")
print("| work | chase | peer | ratio | floor | |\n|---|---|---|---|---|---|")
for part in sys.argv[1:] or PARTS:
    for row in import_module(f"benchmarks.{part}").rows():
        print(row, flush=True)
