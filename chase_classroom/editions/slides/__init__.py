"""Presenting a lesson as live slides."""
