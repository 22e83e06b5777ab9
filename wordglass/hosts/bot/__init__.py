"""Play games with somebody's program."""

import contextlib
from collections.abc import Callable, Generator, Iterable

from ...coach.evaluation import Played
from ...core.game.dictionary import Dictionary
from ...core.game.rules.base import Rules
from ...core.game.rules.elsewhere import digits_of
from ...core.records.keyvalue import KeyValueBackend, Storage
from ...core.records.record import GUESS
from ...core.records.store import Store
from ...core.session.host import Clock, Library
from ...core.session.session import Session
from ...core.types import Request
from ..terminal.events import public_events
from .program import BotFailure, Program
from .protocols import Bot, JsonBot, LinesBot

__all__ = ["BotFailure", "JsonBot", "LinesBot", "Program", "play_bot"]


def play_bot(
    bot: Bot, requests: Iterable[Request], note: Callable[[str], None]
) -> Generator[Played, None, None]:
    """Open each game as it is requested, and yield it as the bot has played it. None is saved.

    A BotFailure shows the game in which it came. Lesser faults are noted after the last game.
    """
    words, previous = bot.words, None
    with contextlib.closing(bot.program):
        for request in requests:
            session = Session(Store(KeyValueBackend(Storage())), Clock(), Library(words))
            midend = session.midend
            bot.tell(public_events(session, session.open(request)))
            try:
                while not midend.game.over:
                    bot.tell(public_events(session, midend.move(GUESS, bot.guess())))
            except BotFailure as failure:
                shown = _games_shown(midend.game, previous, words)
                raise BotFailure("\n".join([str(failure), *shown])) from None
            previous = midend.game
            yield Played(tuple(board.answer for board in midend.game.boards), midend.game.guesses)
        for remark in bot.finish():
            note(remark)


def _games_shown(game: Rules, previous: Rules | None, words: Dictionary) -> list[str]:
    """Return lines that show the game, and the one before if the fault may lie there."""
    lines = _shown("This game", game, words)
    # A bot that trips over a game's last marks is only found out when the next guess is due.
    # One that has missed the end of a lost game plays on with the wrong clues.
    if previous and not (game.guesses and previous.won):
        outcome = "won" if previous.won else "lost"
        return _shown(f"The game before, which it {outcome}", previous, words) + lines
    return lines


def _shown(title: str, game: Rules, words: Dictionary) -> list[str]:
    secrets = ", ".join(words.written(board.answer) for board in game.boards if board.answer)
    noun = "secret" if len(game.boards) == 1 else "secrets"
    lines = [f"{title} ({noun} {secrets or 'not yet chosen'}):"]
    for turn, guess in enumerate(game.guesses, 1):
        marks = "/".join(digits_of(board.marks_at(turn) or ()) or "-" for board in game.boards)
        lines.append(f"  {words.written(guess)}  {marks}")
    return lines if game.guesses else [*lines, "  no guess yet"]
