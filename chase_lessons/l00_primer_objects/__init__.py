"""The primer's exercises on objects. They are practice, and are not marked."""
