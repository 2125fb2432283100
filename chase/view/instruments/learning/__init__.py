"""What a learner knows, drawn on its rink, and how its scores grow."""
