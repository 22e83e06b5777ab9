"""Put the coach's review into sentences. It is handed a reply: see coach/review.py."""

from ..game.checks import broken_clue
from ..game.dictionary import Dictionary
from ..sentences import N_, Nn_, tr
from ..types import Block, Callable, Data
from . import review_parts as parts
from .advice import joined, testing
from .review_parts import GOOD, NOTABLE, PERFECT


def review_blocks(review: Data, words: Dictionary, has_figures: bool) -> list[Block]:
    """Return all that a review says: the game's scores and turning point, then each move."""
    moves = review["moves"]
    each = [_move_block(moves[: at + 1], words, has_figures) for at in range(len(moves))]
    turning = turning_point(moves, words.censored)
    return parts.whole_review(review, turning, each, parts.KEY, has_figures)


def against_a_clue(moves: list[Data], words: Dictionary) -> str:
    """Return a sentence on the clue that the last move went against, or ""."""
    rows = [(move["guess"], tuple(move["marks"])) for move in moves[:-1]]
    return broken_clue(moves[-1]["guess"], rows, words)


def _move_block(moves: list[Data], words: Dictionary, has_figures: bool) -> Block:
    """Return the block of the last of these moves."""
    move, written = moves[-1], words.censored
    has_luck, has_figures = move["outcomes"] > 1, has_figures and not move["rough"]
    return {
        "kind": "scored",
        "word": words.written(move["guess"]),
        "tiles": parts.tiles_of(move, words),
        "skill": None if move["rough"] else move["skill_score"],
        "luck": move["luck_score"] if has_luck else None,
        "says": _of_the_move(move, against_a_clue(moves, words), written),
        "left": parts.some_left(move["words"], move["after"], move["rarer"], written),
        "figures": parts.exact_figures(move, has_luck, written) if has_figures else "",
    }


def turning_point(moves: list[Data], written: Callable[[str], str]) -> str:
    """Return a sentence on the move that mattered most."""
    if any(move["rough"] for move in moves):
        return tr("There was no time to look for the turning point.")
    weights = [(move["risk"] > 0, max(-move["skill"], abs(move["luck"]))) for move in moves]
    number = weights.index(max(weights)) + 1
    move = moves[number - 1]
    if move["risk"] > 0:
        why = parts.RISKED
    elif max(weights)[1] < NOTABLE:
        return tr(parts.NO_TURNING_POINT)
    elif not (move["after"] or move["foreseen"]):
        why = N_("{guess} was a long shot, and it came off.")
    elif -move["skill"] >= abs(move["luck"]):
        why = parts.OUTDONE
    elif not move["after"]:
        why = N_("{guess} was right, out of {count:,} words.")
    elif move["yours"] == 1:  # Nothing follows it.
        why = N_("{guess} was a last pick, and the wrong one.")
    else:
        why = N_("{guess} was lucky.") if move["luck"] > 0 else N_("{guess} was unlucky.")
    return parts.turning_at(number, move, why, written)


def _of_the_move(move: Data, clue: str, written: Callable[[str], str]) -> str:
    left = Nn_("Hints had left {count:,} word.", "Hints had left {count:,} words.")
    hints = tr(*left, count=move["before"]) if move["hinted"] else ""
    is_named = move["skill_score"] < PERFECT and not move["rough"]
    purpose = testing(move["best_guess"], move["best_tests"], written) if is_named else ""
    choice, why = _of_the_choice(move, written), _why(move, written)
    return joined(hints, clue, choice, purpose, why, _of_the_marks(move))


def _of_the_choice(move: Data, written: Callable[[str], str]) -> str:
    skill, won = move["skill_score"], not move["after"]
    if move["rough"]:
        sentence = N_("There was no time to judge it.")
    elif won and not move["foreseen"]:
        sentence = N_("{best} was the likelier move, but you hit on a rare answer.")
    elif won and move["before"] == 1:
        sentence = N_("It was the only word to go for.")
    elif skill == PERFECT:
        sentence = parts.unbeaten(move)
    elif move["before"] == 1:
        sentence = N_("{best} was the one likely word left.")
    elif move["outcomes"] == 1:
        sentence = N_("It could tell you nothing new; {best} was the move.")
    else:
        sentence = parts.beaten(move, won)
    return tr(sentence, best=written(move["best_guess"]))


def _why(move: Data, written: Callable[[str], str]) -> str:
    """Return what made the best word better, if it is plain to see."""
    yours, best = round(move["yours_leaves"]), max(1, round(move["best_leaves"]))
    if move["rough"] or move["skill_score"] >= GOOD or move["outcomes"] == 1 or yours <= best:
        return ""
    return tr(
        "Yours leaves about {count:,} words on average, and {word} about {best:,}.",
        count=yours,
        word=written(move["best_guess"]),
        best=best,
    )


def _of_the_marks(move: Data) -> str:
    if not move["foreseen"]:
        rare = tr("The answer was rarer than any word that the coach had in mind.")
        return rare if move["after"] else ""
    if move["outcomes"] == 1:
        return ""
    if not move["after"]:
        return tr("You hit the answer, out of {count:,} words.", count=move["before"])
    return parts.kindness(move["luck_score"])
