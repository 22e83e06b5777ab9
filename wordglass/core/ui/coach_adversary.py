"""Put the adversary's coach into sentences. It is handed a reply: see coach/adversary/."""

from ..game.dictionary import Dictionary
from ..sentences import N_, Nn_, tr
from ..types import Block, Callable, Data
from . import review_parts as parts
from .advice import joined, testing
from .review import against_a_clue

KEY = N_(
    "Skill is 99 for a guess that keeps the shortest win. Any other scores by how many words "
    "it ruled out. There is no luck against the adversary."
)


def advice(told: Data, written: Callable[[str], str]) -> str:
    """Return a few sentences on the first guess of the shortest win."""
    guess = written(told["guess"])
    if told["candidates"] == 1:
        return tr("It can only be {guess}.", guess=guess)
    if told["proven"]:
        win = Nn_(
            "Best guess: {guess}, for a win in {count} guess. No everyday word wins sooner.",
            "Best guess: {guess}, for a win in {count} guesses. No everyday word wins sooner.",
        )
    else:
        win = Nn_(
            "Best found: {guess}, for a win in {count} guess. A shorter win may exist.",
            "Best found: {guess}, for a win in {count} guesses. A shorter win may exist.",
        )
    return joined(
        tr(*win, guess=guess, count=int(told["expected"])),
        tr("Too few turns are left for that win.") if told["lost"] else "",
        testing(told["guess"], told.get("tests", []), written),
    )


def review_blocks(review: Data, words: Dictionary, has_figures: bool) -> list[Block]:
    """Return all that a review says: the game's score and turning point, then each move."""
    moves = review["moves"]
    each = [_move_block(moves[: at + 1], words, has_figures) for at in range(len(moves))]
    turning = turning_point(moves, words.censored)
    return parts.whole_review(review, turning, each, KEY, has_figures)


def turning_point(moves: list[Data], written: Callable[[str], str]) -> str:
    """Return a sentence on the move that mattered most."""
    weights = [(move["risk"], -move["skill"], -move["skill_score"]) for move in moves]
    if not any(move["skill"] for move in moves):
        return tr(parts.NO_TURNING_POINT)
    number = weights.index(max(weights)) + 1
    move = moves[number - 1]
    return parts.turning_at(number, move, parts.RISKED if move["risk"] else parts.OUTDONE, written)


def _move_block(moves: list[Data], words: Dictionary, has_figures: bool) -> Block:
    """Return the block of the last of these moves."""
    move, written = moves[-1], words.censored
    return {
        "kind": "scored",
        "word": words.written(move["guess"]),
        "tiles": parts.tiles_of(move, words),
        "skill": move["skill_score"],
        "luck": None,
        "says": joined(
            against_a_clue(moves, words),
            _of_the_choice(move, written),
            testing(move["best_guess"], move["best_tests"], written) if move["skill"] else "",
        ),
        "left": parts.some_left(move["words"], move["after"], 0, written),
        "figures": _figures(move, written) if has_figures else "",
    }


def _of_the_choice(move: Data, written: Callable[[str], str]) -> str:
    best = written(move["best_guess"])
    if not move["after"]:
        return tr("It was the only word to go for.")
    if not move["skill"]:
        return tr(parts.unbeaten(move))
    if move["before"] == 1:
        return tr("{best} was the one likely word left.", best=best)
    if move["after"] == move["before"]:
        return tr("It could tell you nothing new; {best} was the move.", best=best)
    if move["risk"]:
        return tr("It put the win at risk; {best} was safer.", best=best)
    sooner = Nn_(
        "With {best}, the coach wins {count} guess sooner.",
        "With {best}, the coach wins {count} guesses sooner.",
    )
    return tr(*sooner, best=best, count=-move["skill"])


def _figures(move: Data, written: Callable[[str], str]) -> str:
    both = N_("Shortest win: {yours} with yours, {best} with {word}.")
    return tr(
        both if move["skill"] else N_("Shortest win: {yours}."),
        yours=_figure(move["yours"], move["yours_proven"]),
        best=_figure(move["best"], move["best_proven"]),
        word=written(move["best_guess"]),
    )


def _figure(guesses: int, proven: bool) -> str:
    return str(guesses) if proven else f"~{guesses}"
