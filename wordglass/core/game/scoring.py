"""Mark each letter of a guess against the answer."""

ABSENT = 0  # grey: the answer has no copy of this letter left
PRESENT = 1  # yellow: the answer has this letter somewhere else
CORRECT = 2  # green: the answer has this letter here

MARK_NAMES = ("absent", "present", "correct")


def score(answer: str, guess: str) -> tuple[int, ...]:
    """Return a mark for each letter of the guess.

    Each letter of the answer pays for one mark at most. Greens are paid first,
    which is why it takes two passes: a yellow on the left must not spend the
    letter that a green on the right needs.

    >>> score("ALLOW", "LOLLY")
    (1, 1, 2, 0, 0)
    """
    if len(answer) != len(guess):
        raise ValueError("The words must be of the same length.")
    marks = [ABSENT] * len(guess)

    # Tally: how many of each letter there are to spend.
    unspent: dict[str, int] = {}
    for letter in answer:
        unspent[letter] = unspent.get(letter, 0) + 1

    # First pass: the greens.
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            marks[place] = CORRECT
            unspent[letter] -= 1

    # Second pass: the yellows, left to right while they last. A green stays green.
    for place, letter in enumerate(guess):
        if marks[place] != CORRECT and unspent.get(letter, 0) > 0:
            marks[place] = PRESENT
            unspent[letter] -= 1

    return tuple(marks)
