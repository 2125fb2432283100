"""A folder for each lesson, and in it a module for each exercise, named as its id.

A name that starts with `_` is a helper.
"""
