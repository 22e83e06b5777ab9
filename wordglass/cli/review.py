"""`wordglass review`"""

import dataclasses
import itertools
import json
import textwrap

from ..coach.advice import WIDER, Adviser
from ..coach.requests import adviser_for
from ..coach.review import review
from ..core.game.checks import InvalidGuess
from ..core.game.state import TURNS, Game
from ..core.records.record import GUESS
from ..core.session.midend import MidEnd
from ..core.session.requests import coach_request
from ..core.ui.report import table, turning_point
from ..core.ui.themes import styled
from ..hosts.clock import SystemClock
from ..hosts.terminal.streams import can_print, colour_depth
from . import coaching
from .arguments import Arguments, Failure, UsageError
from .choices import Library, as_secret, chosen_words
from .saved import players_store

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


def run(arguments: Arguments) -> int:
    """Print the review."""
    game, adviser = _given_game(arguments) if arguments.operands else _last_game(arguments)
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


def _last_game(arguments: Arguments) -> tuple[Game, Adviser]:
    library = Library(arguments)
    with players_store() as store:
        midend = MidEnd(store, SystemClock(), library)
        pages = itertools.takewhile(bool, map(midend.history, itertools.count()))
        games = itertools.chain.from_iterable(pages)
        record = next((it for it in games if it.outcome is not None and it.words(GUESS)), None)
    if record is None:
        raise Failure("You have no finished game. Play one, or give the answer and the guesses.")
    words = library(record.list_id, len(record.puzzle.answer))
    if words is None:
        name = record.list_name
        raise Failure(f"Your last game used the list '{name}'. Give its --words or --answers.")
    return record.replay(words), adviser_for(coach_request(record, "review"), words)
