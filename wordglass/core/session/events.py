"""What has happened, as plain data: a dict whose "event" is one of these names."""

OPENED = "opened"  # Another game is on the board. Its rows so far follow, as GUESSED.
GUESSED = "guessed"  # `guess`, `marks` and `turn`, wherever it was played
REFUSED = "refused"  # `text` cost no turn; `reason` and `message` are those of InvalidGuess
HINTED = "hinted"  # `step` is the one to tell
ENDED = "ended"
NEWS = "news"  # `message`
TROUBLE = "trouble"  # `message`
