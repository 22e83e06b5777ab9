"""`wordglass review`"""

import dataclasses
import itertools
import json
import textwrap

from ..coach.advice import WIDER, Adviser
from ..coach.requests import adviser_for
from ..coach.review import review
from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import ENGLISH
from ..core.game.puzzles import DAILY
from ..core.game.state import TURNS, Game
from ..core.records.record import GUESS, Record
from ..core.records.store import Store
from ..core.session.midend import PAGE
from ..core.session.requests import coach_request
from ..core.ui.report import table, turning_point
from ..core.ui.themes import styled
from ..hosts.terminal.streams import can_print, colour_depth
from . import coaching
from .arguments import Arguments, Failure, UsageError
from .choices import Library, as_secret, chosen_words
from .saved import players_store

HELP = """\
Examples:
  wordglass review
  wordglass review --game 5f3a9c10d2e4b600
  wordglass review allow crane lolly allow

Usage: wordglass review [ANSWER GUESS ...] [OPTIONS]

Goes through a game move by move: your last, another from 'wordglass history',
or one played elsewhere.
"""
OPTIONS = ("--game", *coaching.OPTIONS)
KEY = (
    "Yours and best are the guesses still expected, the move included. Skill is what the choice "
    "cost, and luck what the marks gave. A figure after ~ is an estimate; the rest are proven."
)


def run(arguments: Arguments) -> int:
    """Print the review."""
    if arguments.game:
        arguments.expect((0,), "either --game, or an answer and its guesses")
    game, adviser = _given_game(arguments) if arguments.operands else _saved_game(arguments)
    coaching.note_widening(adviser)
    with coaching.chosen_effort(arguments) as effort:
        moves = [dataclasses.asdict(move) for move in review(adviser, game.rows, effort)]
    alphabet = game.words.alphabet
    sentence = turning_point(moves, alphabet)
    if arguments.json:
        print(json.dumps({"answer": game.answer, "moves": moves, "turning_point": sentence}))
    else:
        for line in table(moves, alphabet, "▇" if can_print("▇") else "#"):
            print(styled(line, "default", colour_depth()))
        print(f"\n{textwrap.fill(sentence, 79)}\n\n{textwrap.fill(KEY, 79)}")
    return coaching.status_of(adviser.coach)


def _given_game(arguments: Arguments) -> tuple[Game, Adviser]:
    answer, *guesses = arguments.operands
    if not guesses:
        raise UsageError("'wordglass review' takes the answer, and then each guess in order.")
    words = chosen_words(arguments, answer)
    mode, turns = arguments.mode or "normal", arguments.turns or TURNS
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


def _saved_game(arguments: Arguments) -> tuple[Game, Adviser]:
    with players_store() as store:
        record = _with_id(store, arguments.game) if arguments.game else _last_finished(store)
    words = Library(arguments).words(record.list_id, len(record.puzzle.answer))
    if words is None:
        which = "That game" if arguments.game else "Your last game"
        remedy = "Leave out" if record.list_id == ENGLISH else "Give its"
        raise Failure(f"{which} used the list '{record.list_name}'. {remedy} --words or --answers.")
    return record.replay(words), adviser_for(coach_request(record, "review"), words)


def _last_finished(store: Store) -> Record:
    pages = (store.latest(page=range(first, first + PAGE)) for first in itertools.count(0, PAGE))
    games = itertools.chain.from_iterable(itertools.takewhile(bool, pages))
    record = next((it for it in games if it.outcome is not None and it.words(GUESS)), None)
    if record is None:
        raise Failure("You have no finished game. Play one, or give the answer and the guesses.")
    return record


def _with_id(store: Store, game_id: str) -> Record:
    record = store.find(game_id)
    if record is None:  # A daily is kept under its date.
        record = next((it for it in store.latest((DAILY,)) if it.id == game_id), None)
    if record is None:
        raise Failure(f"You have no game '{game_id[:64]}'. 'wordglass history' lists their ids.")
    if record.outcome is None:
        raise Failure("That game is not over, and a review would give its word away. Finish it.")
    if not record.words(GUESS):
        raise Failure("That game was given up before its first guess, so there is none to review.")
    return record
