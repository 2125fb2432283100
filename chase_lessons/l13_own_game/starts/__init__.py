"""Three whole games to start from. Each is written as a student would write it."""
