GREY, YELLOW, GREEN = 0, 1, 2


def score(answer: str, guess: str) -> list[int]:
    """Return a mark for each letter of the guess. Both are in capitals."""
    marks = [GREY] * len(guess)
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            marks[place] = GREEN
    # Your turn: mark the yellows.
    return marks
