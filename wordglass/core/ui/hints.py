"""What each step of a hint says. The gentle ones need no coach, so they come at once."""

from ..game.alphabet import Alphabet
from ..game.candidates import WIDER, candidates, tier_of
from ..game.standalone import Game
from ..sentences import N_, Nn_, tr
from ..session.hints import BEST, COUNT, LETTER, PLACE, WORDS
from ..session.midend import MidEnd
from ..session.told import told_in
from ..types import Data, Fact
from .advice import advice, listed, rival

AGAIN = {
    COUNT: N_("Press / for a letter."),
    LETTER: N_("Press / for a place."),
    PLACE: N_("Press / for the words."),
    WORDS: N_("Press / for the best guess."),
}


def gentle_hint(step: str, midend: MidEnd) -> str:
    """Return how many words are left, a letter of the answer, or a letter's place."""
    game, told = midend.game, told_in(midend.record)
    if step == COUNT:
        return _count(game, tier_of(midend.record.puzzle.kind), told)
    for turn, letter, count, at in told:
        capital = game.words.alphabet.upper(letter)
        if turn == len(game.rows) and step == LETTER and at is None:
            if count > 1:
                return tr("The word has another {letter}.", letter=capital)
            return tr("The word has the letter {letter}.", letter=capital)
        if turn == len(game.rows) and step == PLACE and at is not None:
            return tr("Letter {number} is {letter}.", number=at + 1, letter=capital)
    if step == LETTER:
        return tr("You know all of its letters.")
    return tr("You know the place of every letter.")


def coached_hint(step: str, reply: Data, alphabet: Alphabet) -> str:
    """Return the words that are left, or the best guess, from the coach's reply."""
    if not reply["candidates"]:
        return tr("No word in the list fits your clues.")
    if step == BEST:
        return (advice(reply, alphabet) + " " + rival(reply, alphabet)).strip()
    words = listed([alphabet.upper(it) for it in reply["words"]], reply["candidates"])
    rarer = Nn_("{words}, or {count:,} rarer word.", "{words}, or {count:,} rarer words.")
    count = reply["rarer_count"]
    return tr(*rarer, words=words, count=count) if count else words + "."


def with_next_step(hint: str, step: str) -> str:
    """Return the hint, and what a terminal's key gives next."""
    return hint + " " + tr(AGAIN[step]) if step in AGAIN else hint


def _count(game: Game, first: str, told: list[Fact]) -> str:
    tier, left = candidates(game.words, game.rows, first, told)
    if not left:
        return tr("No word in the list fits your clues.")
    if tier == WIDER and len(game.words) > len(game.words.answers):
        likely = Nn_("{count:,} likely word is left.", "{count:,} likely words are left.")
        return tr(*likely, count=len(left))
    return tr("{count:,} word is left.", "{count:,} words are left.", count=len(left))
