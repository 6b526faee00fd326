"""Hints, reviews and the lesson. Each judges a move from the player's own view alone."""
