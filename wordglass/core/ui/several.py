"""What every front end says of several boards. Nothing here tells of a board that is hidden."""

from ..game.alphabet import Alphabet
from ..game.clues import SPOKEN
from ..game.rules.base import Board, Rules
from ..game.scoring import ABSENT, CORRECT
from ..sentences import N_, tr
from ..types import Callable, Caption, Row

NOW_SHOWN = N_("Board {number} is now shown.")


def captions_of(game: Rules, written: Callable[[str], str]) -> list[Caption]:
    """Return what heads each board. The end of the game shows them all."""
    captions: list[Caption] = []
    for number, board in enumerate(game.boards, 1):
        state, text = "open", ""
        if board.shown_after is None and not game.over:
            state, text = "hidden", tr("hidden")
        elif board.is_solved:
            word, turn = written(board.answer), len(board.rows)
            state, text = "solved", tr("{word} in {turn}", word=word, turn=turn)
        elif game.over:
            state, text = "missed", written(board.answer)
        captions.append({"number": number, "text": text, "state": state})
    return captions


def verdict(game: Rules, written: Callable[[str], str]) -> str:
    """Return how a finished game ended."""
    if game.won:
        solved = N_("You solved every board in {used} of {turns}.")
        return tr(solved, used=len(game.guesses), turns=game.turns)
    ending = tr("You gave up.") if game.given_up else tr("Out of guesses.")
    missed = [written(board.answer) for board in game.boards if not board.is_solved]
    return ending + " " + tr("You missed {words}.", words=", ".join(missed))


def spoken_turn(game: Rules, turn: int, alphabet: Alphabet) -> list[str]:
    """Return each board's result in a turn, in brief, and any board that the turn has revealed."""
    sentences = []
    for number, board in enumerate(game.boards, 1):
        if board.shown_after == turn:
            sentences.append(_now_shown(number, board))
        if marks := board.marks_at(turn):
            sentences.append(on_board(number, brief((game.guesses[turn - 1], marks), alphabet)))
    return sentences


def _now_shown(number: int, board: Board) -> str:
    """Return the news that a board in sequence has come into view. It may be solved already."""
    if board.is_solved and len(board.rows) < (board.shown_after or 0):
        return on_board(number, tr("solved") + ".")
    return tr(NOW_SHOWN, number=number)


def brief(row: Row, alphabet: Alphabet) -> str:
    """Return a row in words, less its absent letters."""
    guess, marks = row
    if min(marks) == CORRECT:
        return tr("solved") + "."
    tiles = [
        (capital, mark) for capital, mark in zip(alphabet.upper(guess), marks) if mark != ABSENT
    ]
    found = [tr(SPOKEN[mark], letter=capital) for capital, mark in tiles]
    return (", ".join(found) or tr("all absent")) + "."


def counts_left(counts: list[int], are_likely: bool) -> str:
    """Return a sentence on how many words each board has left. One with none is left out."""
    left = N_("Likely words left: {boards}.") if are_likely else N_("Words left: {boards}.")
    each = [
        tr("{count:,} on board {number}", count=count, number=number)
        for number, count in enumerate(counts, 1)
        if count
    ]
    return tr(left, boards=", ".join(each))


def on_board(number: int, text: str) -> str:
    """Return a text that is about one board, which counts from 1."""
    return tr("Board {number}: {text}", number=number, text=text)
