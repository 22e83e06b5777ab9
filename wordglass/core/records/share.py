"""The spoiler-free summary of a finished game."""

from ..game.codes import encode
from ..game.dictionary import ENGLISH
from ..game.limits import USUAL_LENGTH
from ..game.puzzles import CLASSIC, ELSEWHERE, daily_number
from ..game.rules.base import Board, Rules
from ..game.scoring import ABSENT, CORRECT
from .record import HINT, Record

# The squares for absent, present and correct.
PALETTES = {"dark": "⬛🟨🟩", "light": "⬜🟨🟩", "contrast": "⬛🟦🟧", "text": ".+#"}
BOARDS_ACROSS = 4


def share_text(record: Record, palette: str = "dark", address: str = "") -> str:
    """Return "wordglass 359 4/6*", a blank line and a row of squares for each guess.

    Several boards have a square each, with its solving turn. A game that is no daily has its
    challenge code in place of the number, or if it has no answer to send, its rules. A page gives
    its `address`, which ends the text as a link: to the same game if that has a code, and else to
    its kind.
    """
    puzzle, game, squares = record.puzzle, record.replay(), PALETTES[palette]
    has_code = bool(puzzle.answers) and puzzle.date is None and not puzzle.quiz
    if has_code:
        title = encode(puzzle, record.list_id, record.list_name)
    elif puzzle.date:
        title = str(daily_number(puzzle.date))
    else:
        title = puzzle.source if puzzle.quiz else puzzle.rules
    heading = ["wordglass", title, result_of(record)] + _boards(game)
    heading += ["with hints"] if record.words(HINT) else []
    heading += [] if record.list_id == ENGLISH else [f"({record.list_name})"]
    if len(game.boards) > 1:
        turns = [_solving_turn(board, squares) for board in game.boards]
        starts = range(0, len(turns), BOARDS_ACROSS)
        lines = [" ".join(turns[at : at + BOARDS_ACROSS]) for at in starts]
    else:
        lines = ["".join([squares[mark] for mark in marks]) for _, marks in game.boards[0].rows]
    fragment = title if has_code else "" if puzzle.rules in (CLASSIC, ELSEWHERE) else puzzle.rules
    link = address + "#" + fragment if address and fragment else address
    return "\n\n".join([part for part in (" ".join(heading), "\n".join(lines), link) if part])


def result_of(record: Record) -> str:
    """Return "4/6", or "X/6" for a loss, with a star in a harder mode."""
    game = record.replay()
    limit = "" if game.is_open_ended else f"/{game.turns}"
    return f"{record.outcome or 'X'}{limit}{'' if record.mode == 'normal' else '*'}"


def _boards(game: Rules) -> list[str]:
    """Return "on 4 boards of 6 letters in sequence", as far as that applies."""
    if len(game.boards) == 1:
        return []
    length = game.puzzle.length
    parts = [f"on {len(game.boards)} boards"]
    parts += [] if length == USUAL_LENGTH else [f"of {length} letters"]
    return parts + (["in sequence"] if game.in_sequence else [])


def _solving_turn(board: Board, squares: str) -> str:
    return f"{squares[CORRECT]}{len(board.rows)}" if board.is_solved else f"{squares[ABSENT]}X"
