"""What a terminal asks the coach about the game in play."""

from ...coach.advice import ANSWERS, WIDER, Adviser, Contradiction
from ...coach.review import Move, review
from ...core.game.clues import candidates_after
from ...core.game.puzzles import CHALLENGE
from ...core.session.session import Session
from ...core.ui import report

LISTED = 12


def hint(session: Session, step: str) -> str:
    """Return one step of a hint: "count", "words" or "best"."""
    game = session.game
    upper = game.words.alphabet.upper
    try:  # The secret is not passed: which tier holds it must not leak.
        adviser = Adviser(game.words, game.mode, game.turns, game.rows, _tier(session))
    except Contradiction:
        return "No word in the list fits your clues."
    if step == "best":
        return report.advice(adviser.best(game.rows), game.words.alphabet)
    left = candidates_after(adviser.coach.answers, game.rows)
    if step == "count":
        count = "1 word is" if len(left) == 1 else f"{len(left):,} words are"
        return f"{count} left. / again shows which."
    more = f" and {len(left) - LISTED:,} more" if len(left) > LISTED else ""
    return f"{' '.join(map(upper, left[:LISTED]))}{more}. / again for the best guess."


def reviewed(session: Session) -> list[Move]:
    """Return the review of a finished game."""
    return review(adviser_for(session), session.game.rows)


def adviser_for(session: Session) -> Adviser:
    """Return an adviser for looking back on a game: its secret is among the candidates."""
    game = session.game
    return Adviser(game.words, game.mode, game.turns, game.rows, _tier(session), game.answer)


def _tier(session: Session) -> str:
    """Return the tier to start from. A friend's word need not be one of our secrets."""
    return WIDER if session.record.puzzle.kind == CHALLENGE else ANSWERS
