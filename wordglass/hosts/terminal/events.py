"""The game for programs: a guess per line in, a JSON object per line out."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...core.game.checks import InvalidGuess
from ...core.records.record import GUESS
from ...core.records.share import share_text
from ...core.session.midend import Games
from ...core.session.session import Session
from .turns import read_line, take_turn, unshown_rows

if TYPE_CHECKING:
    from ...core.game.clues import Row

MAX_ECHO = 200


def play_events(games: Games, session: Session, settings: dict[str, str]) -> None:
    """Play one game, or as much of it as there is input for."""
    game = session.game
    date = session.record.puzzle.date
    _emit("start", length=game.words.length, turns=game.turns, mode=game.mode, date=date)
    shown: list[Row] = []
    _emit_rows(session, shown)
    while not session.game.over:
        line = read_line()
        if line is None:
            return
        refusal = None
        try:
            take_turn(games, session, GUESS, line)
        except InvalidGuess as error:
            refusal = error
        _emit_rows(session, shown)
        if refusal and not session.game.over:
            guess = session.words.alphabet.fold(line[:MAX_ECHO]).lower()
            _emit("refused", guess=guess, reason=refusal.reason, message=refusal.message)
    game = session.game
    share = share_text(session.record, settings["share"])
    _emit("end", won=game.won, answer=game.answer, turns_used=len(game.rows), share=share)


def _emit_rows(session: Session, shown: list[Row]) -> None:
    for turn, (guess, marks) in unshown_rows(session, shown):
        _emit("guess", guess=guess, marks=marks, turn=turn)


def _emit(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)
