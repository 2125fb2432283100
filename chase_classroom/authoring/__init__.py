"""An instructor's own lesson: start one, prove its exercises, and hand it out with no answers."""
