"""`wordglass review`"""

import dataclasses
import json
import textwrap

from ..coach.advice import WIDER, Adviser
from ..coach.review import review
from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import ENGLISH
from ..core.game.state import TURNS, Game
from ..core.session.session import Session
from ..core.ui.report import table, turning_point
from ..hosts.terminal.coaching import adviser_for
from ..storage.database import StorageError
from ..storage.home import data_folder
from ..storage.store import Store
from . import coaching, complain
from .choices import as_secret, chosen_mode, chosen_turns, chosen_words
from .options import Failure, Given, UsageError
from .printing import can_print, print_lines

HELP = """\
Examples:
  wordglass review
  wordglass review allow crane lolly allow

Usage: wordglass review [ANSWER GUESS ...] [OPTIONS]

Goes through a game move by move: your last, or one played elsewhere.
"""
OPTIONS = coaching.OPTIONS
KEY = (
    "Yours and best are the guesses still expected, the move included. Skill is what the choice "
    "cost, and luck what the marks gave. A figure after ~ is an estimate; the rest are proven."
)


def run(given: Given) -> int:
    """Print the review."""
    game, adviser = _given_game(given) if given.words else _last_game(given)
    coaching.note_widening(adviser)
    with coaching.chosen_effort(given) as effort:
        moves = review(adviser, game.rows, effort)
    alphabet = game.words.alphabet
    sentence = turning_point(moves, alphabet)
    if given.has("--json"):
        data = [dataclasses.asdict(move) for move in moves]
        print(json.dumps({"answer": game.answer, "moves": data, "turning_point": sentence}))
    else:
        print_lines(table(moves, alphabet, "▇" if can_print("▇") else "#"))
        print(f"\n{textwrap.fill(sentence, 79)}\n\n{textwrap.fill(KEY, 79)}")
    return coaching.status_of(adviser.coach)


def _given_game(given: Given) -> tuple[Game, Adviser]:
    answer, *guesses = given.words
    if not guesses:
        raise UsageError("'wordglass review' takes the answer, and then each guess in order.")
    words = chosen_words(given, answer)
    mode, turns = chosen_mode(given) or "normal", chosen_turns(given) or TURNS
    game = Game(as_secret(answer, words), words, mode, turns)
    for number, text in enumerate(guesses, 1):
        guess = coaching.as_guess(text, words)
        try:
            game.check(guess)
        except InvalidGuess as refusal:
            if refusal.reason != "not-a-word":  # Another game may have accepted it.
                raise Failure(
                    f"Guess {number} cannot have been played. {refusal.message}"
                ) from None
        game.enter(guess)
    return game, Adviser(words, mode, turns, game.rows, WIDER, game.answer)


def _last_game(given: Given) -> tuple[Game, Adviser]:
    store = Store(data_folder())
    try:
        record = store.last_finished()
    except StorageError as error:
        raise Failure(f"Cannot read your games: {error}.") from None
    for notice in store.notices:
        complain(notice)
    if record is None:
        raise Failure("You have no finished game. Play one, or give the answer and the guesses.")
    has_list = given.has("--words") or given.has("--answers")
    words = (
        chosen_words(given, record.puzzle.answer) if has_list or record.list_id == ENGLISH else None
    )
    if words is None or words.identity != record.list_id:
        raise Failure(
            f"Your last game used the list '{record.list_name}'. Add its --words or --answers."
        )
    session = Session(record, words, record.begun_on)
    return session.game, adviser_for(session)
