"""A review as lines of a terminal."""

from ..game.alphabet import Alphabet
from ..sentences import tr
from ..types import Data, Line
from .review import FAIR, GOOD, told
from .text import flowed, prose


def review_lines(review: Data, alphabet: Alphabet, width: int, has_figures: bool) -> list[Line]:
    """Return the game's scores and turning point, and then a few lines for each move."""
    game = told(review, alphabet)
    lines = flowed(_scores(game), width, "  ") + prose(game["says"], width)
    for move in game["moves"]:
        guess = [("".join([letter for letter, _ in move["tiles"]]), "strong")]
        lines += [[]] + flowed([guess] + _scores(move), width, "  ")
        lines += prose(move["says"], width) + prose(move["left"], width, "muted")
        lines += prose(move["figures"], width, "accent") if has_figures else []
    key = game["key"] + " " + game["figures_key"] if has_figures else game["key"]
    return lines + [[]] + prose(key, width, "muted")


def _scores(scored: Data) -> list[Line]:
    skill, luck, scores = scored["skill"], scored["luck"], []
    if skill is not None:
        role = "correct-glass" if skill >= GOOD else "strong" if skill >= FAIR else "refusal"
        scores.append([(tr("skill") + " ", "muted"), (str(skill), role)])
    if luck is not None:
        scores.append([(tr("luck") + " ", "muted"), (str(luck), "strong")])
    return scores
