"""How every front end names a game, its end, its figures and what comes next."""

from ..game.dictionary import ENGLISH, Dictionary
from ..game.puzzles import CHALLENGE, DAILY, PRACTICE, daily_number
from ..game.state import TURNS, Game
from ..sentences import tr
from ..session.midend import MidEnd

KIND_NAMES = {DAILY: "Daily", PRACTICE: "Practice", CHALLENGE: "Challenge"}
USUAL_LENGTH = 5


def title(midend: MidEnd) -> list[str]:
    """Return what the game is, the most telling part first: ["No. 359", "6 letters", ...]."""
    puzzle, words, mode = midend.record.puzzle, midend.words, midend.game.mode
    parts = [tr("No. {day}", day=daily_number(puzzle.date)) if puzzle.date else tr(puzzle.kind)]
    if words.length != USUAL_LENGTH:
        parts.append(tr("{count} letters", count=words.length))
    if mode != "normal":
        parts.append(tr(mode))
    if words.identity != ENGLISH:
        parts.append(words.name)
    return parts + ([puzzle.date] if puzzle.date else [])


def stats_title(kind: str, words: Dictionary, turns: int) -> list[str]:
    """Return which games some figures are about: ["Daily", "5 letters", "English"]."""
    name = tr("English") if words.identity == ENGLISH else words.name
    parts = [tr(KIND_NAMES[kind]), tr("{count} letters", count=words.length), name]
    return parts + ([] if turns == TURNS else [tr("{count} turn", "{count} turns", count=turns)])


def verdict(game: Game) -> str:
    """Return how a finished game ended."""
    word = game.words.alphabet.upper(game.answer)
    if game.won:
        found = "You found {word} in {count} of {turns}."
        return tr(found, word=word, count=len(game.rows), turns=game.turns)
    if game.given_up:
        return tr("You gave up. The word was {word}.", word=word)
    return tr("Out of guesses. The word was {word}.", word=word)


def offer_label(midend: MidEnd) -> str:
    """Return the name of the mid end's offer."""
    offer = midend.offer
    if offer["kind"] != DAILY:
        return tr("Practice") if offer["kind"] == PRACTICE else tr("Play again")
    return tr("Today's puzzle") if offer["date"] >= midend.today else tr("Yesterday's puzzle")


def reminder(midend: MidEnd) -> str:
    """Return a sentence on the daily that waits beside an unfinished game in a terminal, or ""."""
    if midend.offer["kind"] != DAILY:
        return ""
    if midend.offer["date"] >= midend.today:
        return tr("Type > for today's puzzle.")
    return tr("Type > for yesterday's puzzle: it can still count.")
