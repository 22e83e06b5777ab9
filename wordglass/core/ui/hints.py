"""What each step of a hint says. The gentle ones need no coach, so they come at once."""

from ..game.alphabet import Alphabet
from ..game.candidates import WIDER, candidates, tier_of
from ..game.scoring import ABSENT, CORRECT
from ..game.state import Game
from ..sentences import tr
from ..session.hints import BEST, COUNT, LETTER, PLACE, WORDS
from ..session.midend import MidEnd
from ..types import Data
from .advice import advice, listed, rival

AGAIN = {
    COUNT: "/ again for a letter.",
    LETTER: "/ again for a place.",
    PLACE: "/ again for the words.",
    WORDS: "/ again for the best guess.",
}


def gentle_hint(step: str, midend: MidEnd) -> str:
    """Return how many words are left, a letter of the answer, or a letter's place."""
    game = midend.game
    if step == COUNT:
        tier, left = candidates(game.words, game.rows, tier_of(midend.record.puzzle.kind))
        if not left:
            return tr("No word in the list fits your clues.")
        if tier == WIDER and len(game.words) > len(game.words.answers):
            one, several = "{count:,} likely word is left.", "{count:,} likely words are left."
            return tr(one, several, count=len(left))
        return tr("{count:,} word is left.", "{count:,} words are left.", count=len(left))
    known, letter = _least_known(game)
    upper = game.words.alphabet.upper
    if step == LETTER:
        if not letter:
            return tr("You have found all of its letters.")
        sentence = (
            "The word has another {letter}." if known else "The word has the letter {letter}."
        )
        return tr(sentence, letter=upper(letter))
    places = range(len(game.answer))
    places_left = [at for at in places if CORRECT not in [marks[at] for _, marks in game.rows]]
    if not places_left:
        return tr("You have found the place of every letter.")
    at = ([at for at in places_left if game.answer[at] == letter] or places_left)[0]
    return tr("Letter {number} is {letter}.", number=at + 1, letter=upper(game.answer[at]))


def coached_hint(step: str, reply: Data, alphabet: Alphabet) -> str:
    """Return the words that are left, or the best guess, from the coach's reply."""
    if not reply["candidates"]:
        return tr("No word in the list fits your clues.")
    if step == BEST:
        return (advice(reply, alphabet) + " " + rival(reply, alphabet)).strip()
    words = [alphabet.upper(it) for it in reply["words"]]
    one = "{words}, or {count:,} rarer word." if reply["rarer_count"] else "{words}."
    several = "{words}, or {count:,} rarer words." if reply["rarer_count"] else "{words}."
    return tr(one, several, words=listed(words, reply["candidates"]), count=reply["rarer_count"])


def with_next_step(hint: str, step: str) -> str:
    """Return the hint, and what a terminal's key gives next."""
    return hint + " " + tr(AGAIN[step]) if step in AGAIN else hint


def _least_known(game: Game) -> tuple[int, str]:
    """Return how often the rows show a letter that occurs more often than that, and the letter.

    Of several it is the first in the alphabet, which tells nothing of its place.
    """
    found = [[it for it, mark in zip(*row) if mark != ABSENT] for row in game.rows]
    shown = [(max([0] + [row.count(it) for row in found]), it) for it in game.answer]
    return min([it for it in shown if it[0] < game.answer.count(it[1])] or [(0, "")])
