"""The game for programs: a guess per line in, a JSON object per line out."""

import json

from ...core.game.dictionary import ENGLISH, Dictionary, is_language
from ...core.records.record import GUESS
from ...core.records.share import share_text
from ...core.session.events import ENDED, GUESSED, OPENED, REFUSED
from ...core.session.midend import MidEnd
from ...core.types import Callable, Data, Event
from .streams import read_line, warn

MAX_ECHO = 200


def play_events(midend: MidEnd, opening: list[Event], on_idle: Callable[[], None]) -> None:
    """Play a game or a quiz, as far as there is input for. `on_idle` follows each reply."""
    _report(midend, opening)
    while not midend.game.over and (line := read_line()) is not None:
        _report(midend, midend.move(GUESS, line))
        if midend.game.over and midend.quiz and not midend.offer["is_done"]:
            _report(midend, midend.open(midend.offer))
        on_idle()


def public_events(midend: MidEnd, events: list[Event]) -> list[Data]:
    """Return those of the mid end's events that a program reads, as it reads them."""
    return [it for event in events if (it := _public(midend, event))]


def _report(midend: MidEnd, events: list[Event]) -> None:
    for event in events:
        if public := _public(midend, event):
            print(json.dumps(public), flush=True)
        else:
            warn(event["message"])


def _public(midend: MidEnd, event: Event) -> Data | None:
    name, game, record = event["event"], midend.game, midend.record
    if name == OPENED:
        rules = {"length": game.words.length, "turns": game.turns, "mode": game.mode}
        return {"event": "start", **rules, "date": record.puzzle.date}
    if name == GUESSED:
        return {"event": "guess", **{it: event[it] for it in ("guess", "marks", "turn")}}
    if name == REFUSED:
        guess = game.words.alphabet.fold(event["text"][:MAX_ECHO]).lower()
        return {
            "event": "refused",
            "guess": guess,
            **{it: event[it] for it in ("reason", "message")},
        }
    if name == ENDED:
        result = {"won": game.won, "answer": game.answer, "turns_used": len(game.rows)}
        if _has_spellings(game.words):
            result["spelling"] = game.words.spelling(game.answer)
        return {"event": "end", **result, "share": share_text(record, midend.settings["share"])}
    return None


def _has_spellings(words: Dictionary) -> bool:
    """English words, and those of a list that ignores no accent, are written as they are played."""
    is_foreign = is_language(words.identity) and words.identity != ENGLISH
    return is_foreign or len(words.pack.written) > 0
