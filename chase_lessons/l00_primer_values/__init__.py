"""The primer's exercises on values. They are practice, and are not marked."""
