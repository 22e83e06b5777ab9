"""The spoiler-free summary of a finished game."""

from ..game.codes import encode
from ..game.dictionary import ENGLISH
from ..game.puzzles import daily_number
from .record import HINT, Record

# The squares for absent, present and correct.
PALETTES = {"dark": "⬛🟨🟩", "light": "⬜🟨🟩", "contrast": "⬛🟦🟧", "text": ".+#"}


def result_of(record: Record) -> str:
    """Return "4/6", or "X/6" for a loss, with a star in a harder mode."""
    star = "" if record.mode == "normal" else "*"
    return f"{record.outcome or 'X'}/{record.puzzle.turns}{star}"


def share_text(record: Record, palette: str = "dark", address: str = "") -> str:
    """Return "wordglass 359 4/6*", a blank line and a row of squares for each guess.

    A game that is no daily has its challenge code in place of the number. A page gives its
    `address`, which ends the text as a link: to the same word, if the game has a code.
    """
    puzzle = record.puzzle
    if puzzle.date is None:
        title = encode(puzzle, record.list_id, record.list_name)
    else:
        title = str(daily_number(puzzle.date))
    suffix = "" if record.list_id == ENGLISH else f" ({record.list_name})"
    hinted = " with hints" if record.words(HINT) else ""
    lines = [f"wordglass {title} {result_of(record)}{hinted}{suffix}", ""]
    for board in record.replay().boards:
        lines += ["".join([PALETTES[palette][mark] for mark in marks]) for _, marks in board.rows]
        lines.append("")
    link = address + "#" + title if address and puzzle.date is None else address
    return ("\n".join(lines).strip() + "\n\n" + link).strip()
