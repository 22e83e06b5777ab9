"""Put the coach for several boards into sentences. It is handed a reply: see coach/boards/."""

from ..game.checks import broken_clue
from ..game.dictionary import Dictionary
from ..sentences import N_, tr
from ..types import Block, Callable, Data
from . import review_parts as parts
from .advice import advice as classic_advice
from .advice import joined, testing
from .review_parts import GOOD, NOTABLE, PERFECT
from .several import counts_left, on_board

NO_WIN = N_("Too few turns are left to solve every board.")


def advice(told: Data, written: Callable[[str], str]) -> str:
    """Return a few sentences on the guess that leads, and on what it is for."""
    board, is_lost = told.get("board"), told["proven"] and not told["chance"]
    if board is not None and told["candidates"] == 1:
        lead = on_board(board + 1, classic_advice(told, written))
        return joined(lead, tr(NO_WIN) if is_lost else "")
    aim = "" if board is None else tr("It may solve board {number}.", number=board + 1)
    if is_lost:
        return joined(tr(NO_WIN), tr("Try {guess}.", guess=written(told["guess"])), aim)
    return joined(classic_advice(told, written), aim)


def review_blocks(review: Data, words: Dictionary, has_figures: bool) -> list[Block]:
    """Return all that a review says: the game's scores and turning point, then each move."""
    moves = review["moves"]
    each = [_move_block(moves[: at + 1], words, has_figures) for at in range(len(moves))]
    turning = turning_point(moves, words.censored)
    return parts.whole_review(review, turning, each, parts.KEY, has_figures)


def turning_point(moves: list[Data], written: Callable[[str], str]) -> str:
    """Return a sentence on the move that mattered most."""
    weights = [(move["risk"], max(-move["skill"], abs(move["luck"]))) for move in moves]
    if not any(risk or weight >= NOTABLE for risk, weight in weights):
        return tr(parts.NO_TURNING_POINT)
    number = weights.index(max(weights)) + 1
    move = moves[number - 1]
    if move["risk"]:
        why = parts.RISKED
    elif -move["skill"] >= abs(move["luck"]):
        why = parts.OUTDONE
    else:
        why = N_("{guess} was lucky.") if move["luck"] > 0 else N_("{guess} was unlucky.")
    return parts.turning_at(number, move, why, written)


def _move_block(moves: list[Data], words: Dictionary, has_figures: bool) -> Block:
    """Return the block of the last of these moves. Its marks differ by board, so few are shown."""
    move, written = moves[-1], words.censored
    state = "typed" if move["solved"] is None else "correct"
    has_luck, has_figures = move["luck_score"] is not None, has_figures and _is_judged(move)
    return {
        "kind": "scored",
        "word": words.written(move["guess"]),
        "tiles": [(letter, state) for letter in words.alphabet.upper(move["guess"])],
        "skill": move["skill_score"],
        "luck": move["luck_score"],
        "says": _of_the_move(moves, words),
        "left": _words_left(move, written),
        "figures": parts.exact_figures(move, has_luck, written) if has_figures else "",
    }


def _is_judged(move: Data) -> bool:
    return move["skill_score"] is not None


def _of_the_move(moves: list[Data], words: Dictionary) -> str:
    move, written = moves[-1], words.censored
    solved = "" if move["solved"] is None else on_board(move["solved"] + 1, tr("solved") + ".")
    if not _is_judged(move):
        is_news = len(moves) == 1 or _is_judged(moves[-2])
        return joined(solved, tr(NO_WIN) if is_news else "")
    is_named = move["skill_score"] < PERFECT
    return joined(
        solved,
        _of_the_choice(move, written),
        _of_the_best(move, written) if is_named else "",
        _against_a_clue(moves, words) if is_named else "",
        _of_the_marks(move),
    )


def _of_the_choice(move: Data, written: Callable[[str], str]) -> str:
    skill = move["skill_score"]
    if move["solved"] is not None and move["before"][move["solved"]] == 1 and skill == PERFECT:
        sentence = N_("No choice was better.")
    elif skill == PERFECT:
        sentence = parts.unbeaten(move)
    elif move["luck_score"] is None and move["solved"] is None and not skill:
        sentence = N_("It could tell you nothing new; {best} was the move.")
    else:
        sentence = parts.beaten(move, move["solved"] is not None)
    return tr(sentence, best=written(move["best_guess"]))


def _of_the_best(move: Data, written: Callable[[str], str]) -> str:
    """Return what the better word was for, if it was certain or could be no answer."""
    board, best = move["best_board"], move["best_guess"]
    if board is not None and move["before"][board] == 1:
        return on_board(board + 1, tr("{best} was the one likely word left.", best=written(best)))
    return testing(best, move["best_tests"], written)


def _against_a_clue(moves: list[Data], words: Dictionary) -> str:
    """Return the clue that kept a guess from the board which the best one went for, or ""."""
    move = moves[-1]
    board = move["best_board"]
    if board is None or move["fitted"] or move["skill_score"] >= GOOD:
        return ""
    rows = [(earlier["guess"], tuple(earlier["marks"][board])) for earlier in moves[:-1]]
    clue = broken_clue(move["guess"], rows, words)
    return on_board(board + 1, clue) if clue else ""


def _of_the_marks(move: Data) -> str:
    board = move["solved"]
    if board is not None and move["before"][board] > 1:
        return tr("You hit the answer, out of {count:,} words.", count=move["before"][board])
    return "" if move["luck_score"] is None else parts.kindness(move["luck_score"])


def _words_left(move: Data, written: Callable[[str], str]) -> str:
    unsolved = [at for at, count in enumerate(move["after"]) if count]
    if len(unsolved) != 1:
        return counts_left(move["after"], False) if unsolved else ""
    [at] = unsolved
    return on_board(at + 1, parts.some_left(move["words"][at], move["after"][at], 0, written))
