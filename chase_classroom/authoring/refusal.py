"""The error that every part of authoring raises."""


class Refusal(Exception):
    """Why an instructor's file cannot be used as it is, in one line that says what to change."""
