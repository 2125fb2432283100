"""Ways through the course. `04` is the whole of a lesson, and `04.1` is its first sitting."""

ROUTES = {
    "afternoon": "00.1 01.1 02.1 03.1 04.1 05.1 06.1 07.1",
    "patterns": "00 01 02 03 04 05 07 10.1 10.2 12 14",
    "games": "00 01 02 03 04 05 06 07 08 09 10 12 13 14",
    "ai": "00 01.1 02.1 03.2 05.1 05.2 06 08 11 15 16",
}
