"""Keep an instructor's answers from the students' code, and off their feedback pages."""
