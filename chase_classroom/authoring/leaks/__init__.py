"""Look for a right answer in whatever is about to be handed out."""
