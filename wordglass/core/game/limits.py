"""The modes, lengths, turns and scores that a game can have."""

MODES = ("normal", "hard", "strict")
USUAL_LENGTH = 5
TURNS = 6
MAX_TURNS = 99
MAX_SCORE = 99  # for skill and for luck, from 0
LOST = 0  # as an outcome; a win is its number of guesses
