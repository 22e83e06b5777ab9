"""The modes, lengths, turns and scores that a game can have, and the size of a quiz."""

MODES = ("normal", "hard", "strict")
USUAL_LENGTH = 5
TURNS = 6
MAX_TURNS = 99
MAX_QUIZ_WORDS = 500
MAX_QUIZ_CODE = 48_000  # characters after the # of its link
MAX_TITLE = 80  # of a quiz
MAX_SCORE = 99  # for skill and for luck, from 0
LOST = 0  # as an outcome; a win is its number of guesses
