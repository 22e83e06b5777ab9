"""How often each mistake gives a wrong result, on a sample that anyone can draw again."""

from ..game.dictionary import Dictionary
from ..game.scoring import score
from ..types import Data
from .mistakes import Booleans, find_by_slot, score_forgetting_greens, score_in_one_pass

SCORERS = {"one-pass": score_in_one_pass, "greens": score_forgetting_greens}
SECRET_STRIDE = 20
STRING_STRIDE = 499  # a prime, so that it favours no letter
LETTERS = "abcdefghijklmnopqrstuvwxyz"


def sample(mistake: str, words: Dictionary) -> Data:
    """Return how many cases were `tried`, how many came out `wrong`, and a sentence that says so.

    The words are the built-in five-letter ones.
    """
    if mistake in SCORERS:
        secrets, flawed = words.answers[::SECRET_STRIDE], SCORERS[mistake]
        results = [
            flawed(answer, guess) != score(answer, guess) for answer in secrets for guess in secrets
        ]
        cases = f"pairs of words, made from every {SECRET_STRIDE}th five-letter secret"
    else:
        table = Booleans(words)
        strings = map(_string, range(0, len(LETTERS) ** 5, STRING_STRIDE))
        results = [find_by_slot(table, text) and words.find(text) is None for text in strings]
        cases = f"strings, taking every {STRING_STRIDE}th from AAAAA to ZZZZZ"
    wrong, tried = sum(results), len(results)
    says = f"It is wrong {100 * wrong / tried:.2g}% of the time: on {wrong:,} of {tried:,} {cases}."
    return {"wrong": wrong, "tried": tried, "says": says}


def _string(number: int) -> str:
    return "".join([LETTERS[number // 26**place % 26] for place in (4, 3, 2, 1, 0)])
