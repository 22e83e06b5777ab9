"""The game for programs: a guess per line in, a JSON object per line out."""

import json

from ...core.records.record import GUESS
from ...core.records.share import share_text
from ...core.session.events import ENDED, GUESSED, OPENED, REFUSED
from ...core.session.midend import MidEnd
from ...core.types import Event
from .streams import read_line, warn

MAX_ECHO = 200


def play_events(midend: MidEnd, opening: list[Event]) -> None:
    """Play one game, or as much of it as there is input for."""
    _report(midend, opening)
    while not midend.game.over and (line := read_line()) is not None:
        _report(midend, midend.move(GUESS, line))


def _report(midend: MidEnd, events: list[Event]) -> None:
    game, record = midend.game, midend.record
    for event in events:
        name = event["event"]
        if name == OPENED:
            date = record.puzzle.date
            _emit("start", length=game.words.length, turns=game.turns, mode=game.mode, date=date)
        elif name == GUESSED:
            _emit("guess", guess=event["guess"], marks=event["marks"], turn=event["turn"])
        elif name == REFUSED:
            guess = game.words.alphabet.fold(event["text"][:MAX_ECHO]).lower()
            _emit("refused", guess=guess, reason=event["reason"], message=event["message"])
        elif name == ENDED:
            share = share_text(record, midend.settings["share"])
            _emit("end", won=game.won, answer=game.answer, turns_used=len(game.rows), share=share)
        else:
            warn(event["message"])


def _emit(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)
