"""Where a file can be read in several ways, ask on a terminal, and elsewhere name the flag."""

import sys

from ..core.lists.reading import Option, Question
from ..hosts.terminal.streams import read_line, warn
from ..wordlists import UnusableFile
from .arguments import Arguments, quoted

SHOWN = 20  # options
WIDTH = 24  # of a label or a sample


def ask(arguments: Arguments, name: str, question: Question, has_flag: bool) -> str:
    """Return the person's answer, or raise UnusableFile. With `has_flag`, a flag can answer too."""
    cause, flag = f"{name} {question.cause}.", f"--{question.subject}"
    if not question.options:
        raise UnusableFile(f"{cause} Leave only the words to play, one on each line.")
    choices = "\n".join([cause, *_table(question.options)])
    if has_flag:
        remedy = f"Add {flag} and one of the answers on the left."
    else:
        remedy = f"{flag} is for the file of secrets, so save these words in a file of their own."
    heading = "If the first row holds headings, give the heading's name."
    hint = [heading] if question.may_have_header else []
    if arguments.json or name == "stdin" or not _is_terminal():
        raise UnusableFile("\n".join([choices, " ".join([remedy, *hint])]))
    warn("\n".join([choices, *hint]))
    answer: str | None = ""
    while not answer:
        asking = "has the clues" if question.subject == "clues" else "do you want to play"
        print(f"Which {asking}? ", end="", file=sys.stderr, flush=True)
        if (answer := read_line()) is None:
            raise UnusableFile(f"\nNothing was chosen. {remedy}")
    if has_flag and answer in [option.answer for option in question.options]:
        warn(f"To skip this question next time, add {flag} {quoted(answer)}.")
    return answer


def _is_terminal() -> bool:
    return all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _table(options: list[Option]) -> list[str]:
    if len(options) > SHOWN:
        options = options[: SHOWN - 1] + options[-1:]
    answers = max(len(option.answer) for option in options)
    labels = max(len(_short(option.label)) for option in options)
    return [
        f"  {option.answer:{answers}}  {_short(option.label):{labels}}  "
        f"{', '.join(map(_short, option.samples))}".rstrip()
        for option in options
    ]


def _short(text: str) -> str:
    text = " ".join(text[:1000].split())
    return text if len(text) <= WIDTH else text[: WIDTH - 3] + "..."
