"""Bring a student's folder to the installed edition, and lose nothing: `chase update`."""
