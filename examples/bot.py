"""A Wordle bot. It writes a guess, and reads the marks: 0 is grey, 1 yellow and 2 green.

Try it:
    wordglass words --length 5 --secrets > words.txt
    wordglass evaluate words.txt --bot "python3 bot.py words.txt" --lines
"""

import sys

LENGTH = 5
TURNS = 6
WIN = "2" * LENGTH
OPENER = "crane"


def could_be(word: str, guess: str, marks: str) -> bool:
    """Return whether the word may still be the answer, now that the guess has these marks.

    These rules never drop the answer, but they learn too little from a repeated letter.
    Do better with your own scorer: keep the word only if it would give the guess these marks.
    """
    for place, letter in enumerate(guess):
        if marks[place] == "2" and word[place] != letter:
            return False
        if marks[place] != "2" and word[place] == letter:
            return False
        if marks[place] == "1" and letter not in word:
            return False
        if marks[place] == "0" and letter in word and guess.count(letter) == 1:
            return False
    return True


def play(words: list[str]) -> None:
    """Play one game. Nothing says that it is over, so count the turns."""
    candidates = words
    guess = OPENER
    for _ in range(TURNS):
        print(guess, flush=True)  # Print anything else with file=sys.stderr.
        marks = input()
        if marks == WIN:
            return
        candidates = [word for word in candidates if could_be(word, guess, marks)]
        if candidates:  # If the answer is not in our list, none may be left: repeat the guess.
            guess = candidates[len(candidates) // 2]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Name a file of words, as in: python3 bot.py words.txt")
    with open(sys.argv[1], encoding="utf-8") as file:
        words = [word for word in file.read().split() if len(word) == LENGTH]
    if not words:
        sys.exit(f"{sys.argv[1]} has no words of {LENGTH} letters.")
    try:
        while True:
            play(words)
    except EOFError:  # The input has ended, so there are no more games.
        pass


if __name__ == "__main__":
    main()
