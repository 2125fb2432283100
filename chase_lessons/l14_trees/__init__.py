"""Lesson 14: behaviour trees."""
