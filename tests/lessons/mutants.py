"""`python -m tests.lessons.mutants [ID ...]` counts mutants, and names each survivor."""

import sys
from collections import Counter

from chase.course.checks.catalog import bundled_ids
from chase_classroom.authoring.mutants import fates, mutants
from tests.lessons.other_ways import with_other_ways

__all__ = ["fates", "mutants"]


def main(ids):
    total = Counter()
    for id in ids or bundled_ids():
        results = list(fates(with_other_ways(id)))
        counts = Counter(fate for _, fate in results)
        total += counts
        print(f"{id}: {len(results)} mutants, {dict(counts)}")
        for label, fate in results:
            if fate != "caught":
                print(f"    {fate}: {label}")
    print(f"In all: {total.total()} mutants, {dict(total)}")


if __name__ == "__main__":
    main(sys.argv[1:])
