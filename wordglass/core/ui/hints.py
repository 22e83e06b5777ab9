"""What each hint says, from what its record holds."""

from ..game.hints import BEST, COUNT, LETTER, PLACE, WORDS
from ..records.hints import hints_in
from ..sentences import N_, Nn_, tr
from ..session.hints import next_step, suggestion
from ..session.midend import MidEnd
from ..types import Data
from .advice import ONLY_RUDE, words_left
from .coach_texts import advice_for

# How each step is offered: by a terminal's key, and by a page's button.
OFFERS = {
    LETTER: (N_("Press / for a letter."), N_("A letter?")),
    PLACE: (N_("Press / for a place."), N_("A position?")),
    WORDS: (N_("Press / for the words."), N_("The words?")),
    BEST: (N_("Press / for the best guess."), N_("Best guess?")),
}


def standing_hints(midend: MidEnd) -> list[str]:
    """Return the hints that still hold: this turn's, and every letter or place that was told."""
    now = len(midend.game.guesses)
    return [
        hint_text(step, told, midend)
        for turn, step, told in hints_in(midend.record)
        if turn == now or (told and step in (LETTER, PLACE))
    ]


def key_offer(midend: MidEnd) -> str:
    """Return what a terminal's key gives next, once this turn has had a hint. Else ""."""
    step = next_step(midend.record)
    taking = [tr("Press Enter if you played it.")] if word_to_take(midend) else []
    return " ".join(taking + ([tr(OFFERS[step][0])] if step in OFFERS else []))


def word_to_take(midend: MidEnd) -> str:
    """Return the guess that the coach has just given for a game played elsewhere, or ""."""
    word = suggestion(midend.record) if midend.game.takes_marks and midend.has_words else ""
    return "" if not word or midend.game.over or midend.words.is_rude(word) else word


def button_label(midend: MidEnd) -> str:
    """Return the same for a page's button."""
    step = next_step(midend.record)
    is_begun = any(turn == len(midend.game.guesses) for turn, _, _ in hints_in(midend.record))
    return (
        tr(OFFERS[step][1]) if step in OFFERS and is_begun else tr("Hint") if step else tr("Hints")
    )


def hint_text(step: str, told: Data, midend: MidEnd) -> str:
    """Return a hint as a sentence or two."""
    text = _text(step, told, midend)
    if step == BEST or "board" not in told:
        return text
    return tr("Board {number}: {text}", number=told["board"] + 1, text=text)


def _text(step: str, told: Data, midend: MidEnd) -> str:
    if "counts" in told:
        from .several import counts_left

        return counts_left(told["counts"], told["likely"])
    if step == LETTER:
        return _letter(told, midend) if told else tr("You know all of its letters.")
    if step == PLACE and not told:
        return tr("You know the place of every letter.")
    if step == PLACE:
        letter = midend.alphabet.upper(told["letter"])
        return tr("Letter {number} is {letter}.", number=told["place"] + 1, letter=letter)
    if not told.get("count" if step == COUNT else "candidates"):
        return tr("No word in the list fits your clues.")
    if step == COUNT:
        return _count(told)
    if step == WORDS:
        return _words(told, midend)
    if midend.has_words and midend.words.is_rude(told["guess"]):
        return tr(ONLY_RUDE)
    return advice_for(midend.game, told, midend.written)


def _count(told: Data) -> str:
    left = Nn_("{count:,} word is left.", "{count:,} words are left.")
    if told["likely"]:
        left = Nn_("{count:,} likely word is left.", "{count:,} likely words are left.")
    return tr(*left, count=told["count"])


def _letter(told: Data, midend: MidEnd) -> str:
    letter = midend.alphabet.upper(told["letter"])
    if told["count"] > 1:
        return tr("The word has another {letter}.", letter=letter)
    return tr("The word has the letter {letter}.", letter=letter)


def _words(told: Data, midend: MidEnd) -> str:
    words, count = [midend.written(word) for word in told["words"]], told["candidates"]
    return words_left(words, count, told["rarer_count"])
