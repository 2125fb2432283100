"""`chase grade`: `download` finds who is who, and `classroom` marks them. See docs/marking.md."""
