"""The game for programs: a guess per line in, a JSON object per line out."""

import json

from ...app.session import Session
from ...game.checks import InvalidGuess
from ...game.records import GUESS
from ...game.share import share_text
from ..games import Games
from .turns import read_line, take_turn

MAX_ECHO = 200


def play_events(games: Games, session: Session, settings: dict[str, str]) -> None:
    """Play one game, or as much of it as there is input for."""
    game = session.game
    date = session.record.puzzle.date
    _emit("start", length=game.words.length, turns=game.turns, mode=game.mode, date=date)
    shown = _emit_rows(session, 0)
    while not session.game.over:
        line = read_line()
        if line is None:
            return
        refusal = None
        try:
            take_turn(games, session, GUESS, line)
        except InvalidGuess as error:
            refusal = error
        shown = _emit_rows(session, shown)
        if refusal and not session.game.over:
            guess = session.words.alphabet.fold(line[:MAX_ECHO]).lower()
            _emit("refused", guess=guess, reason=refusal.reason, message=refusal.message)
    game = session.game
    share = share_text(session.record, settings["share"])
    _emit("end", won=game.won, answer=game.answer, turns_used=len(game.rows), share=share)


def _emit_rows(session: Session, shown: int) -> int:
    rows = session.game.rows
    for turn, (guess, marks) in enumerate(rows[shown:], shown + 1):
        _emit("guess", guess=guess, marks=marks, turn=turn)
    return len(rows)


def _emit(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)
