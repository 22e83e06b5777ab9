"""Read `solve`'s operands and lines, each as a command, typed clues or part of a shared result."""

from itertools import groupby

from ...hosts.terminal.streams import warn
from ..arguments import Arguments, Failure, UsageError
from ..choices import chosen_words
from .clues import Clues
from .colours import Palette
from .shares import guesses_in, is_shared, lines_in, sample_word
from .tokens import TITLE_OR_LINK, first_guess

QUIT = ("quit", "q")
COMMANDS = (*QUIT, "undo", "?", "help")


def entries_in(lines: list[str]) -> list[list[str]]:
    """Return each command or typed line alone, and each shared result with all its lines."""
    entries = []
    for _, group in groupby(lines, key=lambda line: line.lower() in COMMANDS):
        block = list(group)
        entries += [block] if is_shared("\n".join(block)) else [[line] for line in block]
    return entries


def after_lines(clues: Clues, lines: list[str]) -> Clues:
    """Return the clues with those of these lines, or raise Failure."""
    for text in map("\n".join, entries_in(lines)):
        if is_shared(text):
            clues = _after_shared(clues, text, has_guesses=clues.waiting > 0)
        else:
            clues = clues.undone() if text.lower() == "undo" else _after_typed(clues, text)
    return clues


def in_operands(arguments: Arguments, palette: Palette | None) -> Clues:
    """Return the clues in the operands. Only one in quotes can be a shared result."""
    operands = arguments.operands
    typed = " ".join(operand for operand in operands if not is_shared(operand))
    sample = first_guess(typed) or sample_word("\n".join(operands))
    clues = Clues(chosen_words(arguments, sample), palette)
    try:
        has_guesses = _after_typed(clues, typed).waiting > 0
    except UsageError as error:
        if is_shared(typed):
            raise UsageError(f"{error} Put a shared result in quotes, or pipe it in.") from None
        raise
    for is_result, group in groupby(operands, key=is_shared):
        if is_result:
            clues = _after_shared(clues, "\n".join(group), has_guesses)
        else:
            clues = _after_typed(clues, " ".join(group))
    return clues


def _after_typed(clues: Clues, text: str) -> Clues:
    return clues.after(TITLE_OR_LINK.sub(" ", text))


def _after_shared(clues: Clues, text: str, has_guesses: bool) -> Clues:
    """If the guesses have come separately, no word of the text is one, unless it is typed."""
    lines = lines_in(text, clues.words)
    rows = [row for line in lines for row in line.rows]
    if has_guesses:
        return clues.after(*(word for line in lines if line.is_typed for word in line.words), *rows)
    found = _after_plain_clues(clues, text) or clues.after(*guesses_in(lines), *rows)
    if guesses := found.guesses[len(clues.guesses) :]:
        warn(f"Guesses found in the text: {', '.join(guesses)}.")
    return found


def _after_plain_clues(clues: Clues, text: str) -> Clues | None:
    """Return None unless the text is all guesses and marks, with a row for each guess."""
    try:
        found = clues.after(*text.splitlines())
    except Failure:
        return None
    return None if found.waiting else found
