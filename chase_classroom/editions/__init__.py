"""The lessons as they are handed out: the student's copy, solved, as web pages and as slides."""
