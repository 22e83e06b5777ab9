"""The game for programs: a guess per line in, a JSON object per line out."""

import json

from ...core.game.dictionary import ENGLISH, Dictionary, is_language
from ...core.records.record import GUESS
from ...core.records.share import share_text
from ...core.session.events import ENDED, GUESSED, NEWS, OPENED, REFUSED, TROUBLE
from ...core.session.session import Session
from ...core.types import Callable, Data, Event
from .streams import read_line, warn

MAX_ECHO = 200


def play_events(session: Session, opening: list[Event], on_idle: Callable[[], None]) -> None:
    """Play a game or a quiz, as far as there is input for. `on_idle` follows each reply."""
    midend = session.midend
    _report(session, opening)
    while not midend.game.over and (line := read_line()) is not None:
        _report(session, midend.move(GUESS, line))
        if midend.game.over and (attempt := midend.attempt()) and not attempt.is_done:
            _report(session, midend.open(midend.offer))
        on_idle()


def public_events(session: Session, events: list[Event]) -> list[Data]:
    """Return those of the mid end's events that a program reads, as it reads them."""
    return [public for event in events if (public := _public(session, event))]


def _report(session: Session, events: list[Event]) -> None:
    for event in events:
        if public := _public(session, event):
            print(json.dumps(public), flush=True)
        elif event["event"] == NEWS or event["event"] == TROUBLE:
            warn(event["message"])


def _public(session: Session, event: Event) -> Data | None:
    midend = session.midend
    game, puzzle = midend.game, midend.record.puzzle
    if event["event"] == OPENED:
        rules = {"length": puzzle.length, "turns": game.turns, "mode": game.mode}
        return {"event": "start", **rules, "date": puzzle.date}
    if event["event"] == GUESSED:
        [marks] = event["marks"]
        return {"event": "guess", "guess": event["guess"], "marks": marks, "turn": event["turn"]}
    if event["event"] == REFUSED:
        guess = midend.alphabet.fold(event["text"][:MAX_ECHO]).lower()
        why = {"reason": event["reason"], "message": event["message"]}
        return {"event": "refused", "guess": guess, **why}
    if event["event"] == ENDED:
        [board] = game.boards
        result = {"won": game.won, "answer": board.answer, "turns_used": len(game.guesses)}
        if _has_spellings(midend.words):
            result["spelling"] = midend.words.spelling(board.answer)
        share = share_text(midend.record, session.settings["share"])
        return {"event": "end", **result, "share": share}
    return None


def _has_spellings(words: Dictionary) -> bool:
    """English words, and those of a list that ignores no accent, are written as they are played."""
    is_foreign = is_language(words.identity) and words.identity != ENGLISH
    return is_foreign or len(words.pack.written) > 0
