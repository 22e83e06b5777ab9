"""Read `solve`'s operands and lines: what is typed strictly, and a shared result leniently."""

from itertools import groupby

from ..hosts.terminal.streams import warn
from .arguments import Arguments
from .chatter import split_at_paste, without_chatter
from .choices import chosen_words
from .clues import Clues
from .colours import Palette
from .pieces import SCORE, TEXT_ROW, is_shared, sample_word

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
    for entry in entries_in(lines):
        if is_shared("\n".join(entry)):
            entry = [*_guesses_and_title(entry[0], clues), *entry[1:]]
            clues = clues.after(*without_chatter(entry, clues.words, clues.waiting, warn))
        else:
            clues = clues.undone() if entry[0].lower() == "undo" else clues.after(*entry)
    return clues


def in_operands(arguments: Arguments, palette: Palette | None) -> Clues:
    """A shared result may be one operand in quotes, or as many as the shell has made of it."""

    def is_quoted(operand: str) -> bool:
        return len(operand.split()) > 1

    operands = arguments.operands
    typed = " ".join(operand for operand in operands if not is_quoted(operand))
    if is_shared(typed) or not is_shared(" ".join(operands)):
        line = " ".join(operands)
        clues = Clues(chosen_words(arguments, sample_word(line)), palette)
        if not is_shared(line):
            return clues.after(line)
        text = TEXT_ROW.sub(r"\n\g<0>\n", "\n".join(split_at_paste(line, clues.words)))
        return after_lines(clues, text.splitlines())
    sample = sample_word(typed) or sample_word("\n".join(operands))
    clues = Clues(chosen_words(arguments, sample), palette)
    given = clues.after(typed).waiting
    for is_paste, group in groupby(operands, key=is_quoted):
        if is_paste:
            lines = "\n".join(group).splitlines()
            clues = clues.after(*without_chatter(lines, clues.words, given, warn))
        else:
            clues = clues.after(" ".join(group))
    return clues


def _guesses_and_title(line: str, clues: Clues) -> list[str]:
    """Split 'crane shout Wordle 12 3/6', where the result was pasted after typed guesses."""
    typed, rest = split_at_paste(line, clues.words)
    is_title = SCORE.search(rest) and (rest[0].isupper() or rest.startswith("wordglass"))
    return [typed, rest] if typed.islower() and is_title else [line]
