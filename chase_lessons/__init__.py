"""A folder for each lesson, and in it a module for each exercise, named as its id.

Beside them is what the lesson's notebook imports: `questions` has its predictions, `figures` what
only draws or counts, and `given` what several of its sittings start from. A name that starts
with `_` is a helper. Students' copies call those three, so a name there outlasts its release.
"""
