"""The game for programs: a guess per line in, a JSON object per line out."""

import json

from ...core.game.checks import RUDE
from ...core.game.dictionary import ENGLISH, Dictionary, is_language
from ...core.game.rules.base import Rules
from ...core.records.record import GUESS
from ...core.records.share import share_text
from ...core.session.events import ENDED, GUESSED, NEWS, OPENED, REFUSED, TROUBLE
from ...core.session.session import Session
from ...core.types import Callable, Data, Event
from ...core.ui.boards import pattern_of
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
    is_several = len(game.boards) > 1
    if event["event"] == OPENED:
        rules = {"length": puzzle.length, "turns": game.turns, "mode": game.mode}
        boards = {"boards": len(game.boards), "sequence": game.in_sequence}
        clue = {"clue": midend.clue or None, "pattern": pattern_of(game)} if puzzle.quiz else {}
        more = boards if is_several else clue
        return {"event": "start", **rules, "date": puzzle.date, **more}
    if event["event"] == GUESSED:
        turn = event["turn"]
        marks = {"boards": event["marks"]} if is_several else {"marks": event["marks"][0]}
        more = _told_at(game, turn)
        return {"event": "guess", "guess": event["guess"], **marks, **more, "turn": turn}
    if event["event"] == REFUSED:
        text = "" if event["reason"] == RUDE else event["text"]
        guess = midend.alphabet.fold(text[:MAX_ECHO]).lower()
        why = {"reason": event["reason"], "message": event["message"]}
        return {"event": "refused", "guess": guess, **why}
    if event["event"] == ENDED:
        result = {"won": game.won, **answers_data(game), "turns_used": len(game.guesses)}
        if puzzle.quiz or _has_spellings(midend.words):
            spellings = [midend.words.spelling(board.answer) or None for board in game.boards]
            result |= {"spellings": spellings} if is_several else {"spelling": spellings[0]}
        share = share_text(midend.record, session.settings["share"])
        return {"event": "end", **result, "share": share}
    return None


def answers_data(game: Rules) -> Data:
    """Return a finished game's `answer`, or its `answers` and the turn that `solved` each."""
    if len(game.boards) == 1:
        return {"answer": game.boards[0].answer or None}
    return {
        "answers": [board.answer for board in game.boards],
        "solved": [len(board.rows) if board.is_solved else None for board in game.boards],
    }


def _told_at(game: Rules, turn: int) -> Data:
    """Return what a guess tells beside its marks. A board that it reveals brings all its rows."""
    data: Data = {}
    if game.counts:
        data["left"] = game.counts[turn - 1]
    if game.in_sequence:
        data["revealed"] = [
            [marks for _, marks in board.rows[:turn]] if board.shown_after == turn else None
            for board in game.boards
        ]
    return data


def _has_spellings(words: Dictionary) -> bool:
    """English words, and those of a list that ignores no accent, are written as they are played."""
    is_foreign = is_language(words.identity) and words.identity != ENGLISH
    return is_foreign or len(words.pack.written) > 0
