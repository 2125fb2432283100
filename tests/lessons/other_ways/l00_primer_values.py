"""The primer: right answers that are written differently, and mutants that do no harm."""

OTHER_WAYS = {
    "primer_unpacking": [lambda pair: sum(abs(a - b) for a, b in zip(*pair, strict=True))],
    "primer_stars": [lambda *cells: [cell[0] for cell in cells]],
    "primer_sets": [lambda dots, path: {dot for dot in dots if dot not in path}],
    "primer_expressions": [lambda path: len(path) if path is not None else 999],
    "primer_comprehensions": [
        lambda cells, row: [cell[0] for cell in filter(lambda c: c[1] == row, cells)]
    ],
    "primer_formatting": [lambda name, ticks: name + " lasted " + str(round(ticks / 60, 1)) + " s"],
    "primer_key": [lambda cells, x: sorted(cells, key=lambda cell: (cell[0] - x) ** 2)[0]],
    "primer_traceback": [lambda rows: "".join(rows).count(".")],
    "primer_try": [lambda text: int(text) if text.strip().isdigit() else 3],
}

HARMLESS = {}
