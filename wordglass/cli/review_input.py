"""The game that `wordglass review` goes through: a saved one, or one on the command line."""

import itertools

from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import ENGLISH, Dictionary, is_language
from ..core.game.puzzles import CHALLENGE, DAILY, PRACTICE, Puzzle
from ..core.game.rules.index import rules_named
from ..core.records.record import GUESS, Record
from ..core.records.store import Store
from ..core.sentences import speak
from ..core.session.challenges import words_in
from ..core.session.games import PAGE
from ..hosts.terminal.streams import warn
from ..translations import catalogue_of
from . import coaching
from .arguments import Arguments, Failure, UsageError
from .choices import Library, as_secret, chosen_words
from .language import speak_players_language
from .saved import players_store
from .variants import rules_of


def given_game(arguments: Arguments) -> tuple[Record, Dictionary]:
    """Return the game of the operands. Against the adversary they are all guesses."""
    texts = [] if arguments.adversary else words_in(arguments.operands[0])
    guesses = arguments.operands[0 if arguments.adversary else 1 :]
    if not guesses:
        raise UsageError("'wordglass review' takes the answer, and then each guess in order.")
    rules, words = rules_of(arguments, texts), chosen_words(arguments, [*texts, *guesses][0])
    speak("" if arguments.json else catalogue_of(arguments.language or ENGLISH))
    answers = [as_secret(text, words) for text in texts]
    mode, turns = arguments.mode or "normal", arguments.turns or rules_named(rules).usual_turns
    source = CHALLENGE if answers else PRACTICE
    puzzle = Puzzle(source, answers, mode, turns, rules=rules, length=words.length)
    record = Record("", puzzle, words.identity, words.name, 0, "")
    game = record.replay()
    for number, text in enumerate(guesses, 1):
        guess = coaching.as_guess(text, words)
        try:
            game.check(guess, words)
        except InvalidGuess as refusal:
            if refusal.reason != "not-a-word":  # Another game may have accepted it.
                raise Failure(
                    f"Guess {number} cannot have been played. {refusal.message}"
                ) from None
        detail = game.detail_of(guess, words)
        game.enter(guess, detail)
        record.moves.append(("", GUESS, guess, detail))
    coaching.warn_of_unlisted([*answers, *game.guesses], words)
    if not game.over:
        first = "the answer first, and then " if answers else ""
        warn(f"That game is unfinished. Give {first}every guess, the last too.")
    return record, words


def saved_game(arguments: Arguments) -> tuple[Record, Dictionary]:
    """Return the game of --game, or else the last that was finished."""
    with players_store() as store:
        record = _with_id(store, arguments.game) if arguments.game else _last_finished(store)
        speak_players_language(arguments, store)
    if record.puzzle.quiz:
        raise Failure(
            "A word of a quiz has no review. Its summary is in History, in the game's menu."
        )
    words = Library(arguments).words(record.list_id, record.puzzle.length)
    if words is None:
        which = "That game" if arguments.game else "Your last game"
        remedy = "Give its --words or --answers, with any --language or --column that it had."
        if is_language(record.list_id):
            remedy = "Leave out --words or --answers."
        raise Failure(f"{which} used the list '{record.list_name}'. {remedy}")
    return record, words


def _last_finished(store: Store) -> Record:
    pages = (store.latest(page=range(first, first + PAGE)) for first in itertools.count(0, PAGE))
    games = itertools.chain.from_iterable(itertools.takewhile(bool, pages))
    finished = (game for game in games if game.outcome is not None and game.words(GUESS))
    record = next((game for game in finished if not game.puzzle.quiz), None)
    if record is None:
        raise Failure("You have no finished game. Play one, or give the answer and the guesses.")
    return record


def _with_id(store: Store, game_id: str) -> Record:
    record = store.find(game_id)
    if record is None:  # A daily is kept under its date.
        record = next((daily for daily in store.latest((DAILY,)) if daily.id == game_id), None)
    if record is None:
        raise Failure(f"You have no game '{game_id[:64]}'. 'wordglass history' lists their ids.")
    if record.outcome is None:
        raise Failure("That game is not over, and a review would give its word away. Finish it.")
    if not record.words(GUESS):
        raise Failure("That game was given up before its first guess, so there is none to review.")
    return record
