"""`wordglass review`"""

import json

from ...coach import requests as classic
from ...coach.advice import Contradiction
from ...coach.replies import rows_in
from ...core.game.dictionary import Dictionary
from ...core.game.puzzles import ADVERSARY
from ...core.game.rules.base import Rules
from ...core.records.record import Record
from ...core.sentences import tr
from ...core.session.hints import coach_request
from ...core.types import CoachRequest, Data
from ...core.ui.blocks import block_lines
from ...core.ui.coach_texts import review_for, turning_point_for
from ...core.ui.review import against_a_clue
from ...core.ui.several import verdict
from ...core.ui.themes import styled
from ...hosts.terminal.events import answers_data
from ...hosts.terminal.streams import INTERRUPTED, WIDTH, colour_depth
from .. import coaching
from ..arguments import Arguments, Failure, UsageError
from ..review_input import given_game, saved_game
from ..saved import players_store
from ..variants import VARIANTS

HELP = """\
Examples:
  wordglass review
  wordglass review --game 5f3a9c10d2e4b600
  wordglass review allow crane lolly allow
  wordglass review allow,moist crane lolly allow moist
  wordglass review --adversary terns agile dumpy

Usage: wordglass review [ANSWER GUESS ...] [OPTIONS]

Goes through a game move by move: your last, another from 'wordglass history',
or one played elsewhere. Skill and luck go from 0 to 99. Several boards' answers
have commas between them, and against the adversary there are only guesses.
"""
OPTIONS = ("--game", "--figures", *VARIANTS, *coaching.OPTIONS)


def run(arguments: Arguments) -> int:
    """Print the review. A saved game keeps the scores of one that took the usual effort."""
    if arguments.game:
        arguments.expect((0,), "either --game, or an answer and its guesses")
    if not arguments.operands and (arguments.boards or arguments.sequence or arguments.adversary):
        raise UsageError("A saved game knows its rules. Leave them out, or give the game's words.")
    record, words = (given_game if arguments.operands else saved_game)(arguments)
    try:
        review, is_cut_short = _review(coach_request(record, "review"), words, arguments)
    except Contradiction as error:
        raise Failure(f"That game cannot be reviewed. {error}") from None
    (_print_json if arguments.json else _print)(review, record.replay(), words, arguments)
    is_usual = not (arguments.exact or arguments.budget is not None or is_cut_short)
    if is_usual and not arguments.operands and not record.scores:
        _keep(record, review)
    return INTERRUPTED if is_cut_short else 0


def _review(request: CoachRequest, words: Dictionary, arguments: Arguments) -> tuple[Data, bool]:
    """Return the review by the coach of the game's rules, and whether Ctrl-C cut it short."""
    if "boards" in request:
        from ...coach.boards import requests as several

        coach = several.adviser_for(request, words, arguments.exact)
        with coaching.chosen_effort(arguments, several.FOR_A_MOVE) as effort:
            return several.review_data(request, coach, effort), coach.interrupted
    rows = rows_in(request)
    if request["rules"] == ADVERSARY:
        from ...coach.adversary import Planner, requests

        planner = Planner(words, request["mode"], request["turns"], very_best=arguments.exact)
        with coaching.chosen_effort(arguments, requests.FOR_A_REVIEW) as effort:
            review = requests.review_data(planner, rows, request["answer"], effort)
        return review, planner.interrupted
    adviser = classic.adviser_for(request, words, arguments.exact)
    with coaching.chosen_effort(arguments, classic.IN_A_GAME) as effort:
        return classic.review_data(adviser, rows, effort), adviser.interrupted


def _print(review: Data, game: Rules, words: Dictionary, arguments: Arguments) -> None:
    if result := _result(game, words):
        print(result)
    for line in block_lines(review_for(game, review, words, arguments.figures), WIDTH):
        print(styled(line, "default", colour_depth()))


def _print_json(review: Data, game: Rules, words: Dictionary, _: Arguments) -> None:
    moves = review["moves"]
    for at, move in enumerate(moves if len(game.boards) == 1 else ()):
        move["against"] = against_a_clue(moves[: at + 1], words) or None
    sentence = turning_point_for(game, moves, lambda word: _in_tiles(word, words))
    print(json.dumps({**answers_data(game), **review, "turning_point": sentence}))


def _in_tiles(word: str, words: Dictionary) -> str:
    return words.censored(word) if words.is_rude(word) else words.alphabet.upper(word)


def _result(game: Rules, words: Dictionary) -> str:
    if len(game.boards) > 1:
        return verdict(game, words.written) if game.over else ""
    [board] = game.boards
    answer = words.written(board.answer)
    if board.is_solved:
        return tr("The answer was {word}, found in {count}.", word=answer, count=len(board.rows))
    return answer and tr("The answer was {word}, and it was not found.", word=answer)


def _keep(record: Record, review: Data) -> None:
    with players_store() as store:
        store.safely(store.save, record.with_scores(review["skill_score"], review["luck_score"]))
