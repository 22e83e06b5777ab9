"""The modes and turns that a game can have."""

MODES = ("normal", "hard", "strict")
TURNS = 6
MAX_TURNS = 99
LOST = 0  # as an outcome; a win is its number of guesses
