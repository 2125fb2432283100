"""From passes to points, with a row for each student of a class list. See docs/marking.md."""
