"""`wordglass compare`"""

import json
import sys

from ...core.game.clues import MARK_COLOURS
from ...core.game.scoring import score
from ...hosts.terminal.streams import printable, warn
from ...wordlists.decoding import Decoder
from ...wordlists.text import stream_lines
from ..arguments import Arguments, Failure
from ..files import named_encoding

HELP = """\
Examples:
  wordglass compare ALLOW LOLLY
  wordglass compare --pairs pairs.txt --json

Usage: wordglass compare [ANSWER GUESS] [OPTIONS]

Marks a guess against an answer: 0 grey, 1 yellow, 2 green. The two may be any
characters, and case counts. With no words, shows the five classic pairs.
"""
OPTIONS = ("--pairs", "--encoding", "--json")
CLASSIC_PAIRS = (
    ("ALLOW", "LOLLY"),
    ("BULLY", "LOLLY"),
    ("ROBIN", "ALERT"),
    ("ROBIN", "SONIC"),
    ("ROBIN", "ROBIN"),
)
SEPARATORS = ("\t", None, ",", ";")  # None is any run of white space


def run(arguments: Arguments) -> int:
    """Print the marks of each pair."""
    as_json = arguments.json
    if arguments.pairs:
        arguments.expect((0,), "either two words or --pairs")
        return _compare_file(arguments.pairs, Decoder(named_encoding(arguments)), as_json)
    words = arguments.expect((0, 2), "an answer and a guess")
    try:
        for answer, guess in [(words[0], words[1])] if words else CLASSIC_PAIRS:
            print(_result(answer, guess, as_json))
    except ValueError as error:
        raise Failure(str(error)) from None
    return 0


def _compare_file(path: str, decoder: Decoder, as_json: bool) -> int:
    """Compare each line's pair. A bad line is reported, and the rest still get their results."""
    status = 0
    for number, line in enumerate(stream_lines(path, decoder, warn), 1):
        try:
            if not isinstance(line, str):
                raise ValueError(line)
            if line.strip(" \t,;") or len(line.split()) == 2:  # not a spreadsheet's empty row
                print(_result(*_pair(line), as_json), flush=path == "-")
        except ValueError as error:
            sys.stdout.flush()
            warn(f"Line {number}: {error}")
            status = 1
    return status


def _pair(line: str) -> tuple[str, str]:
    """Return the line's two words, split at the first separator that gives two of one length."""
    splits = [[cell.strip() for cell in line.split(separator)] for separator in SEPARATORS]
    splits[0] = splits[0][:2]  # Columns after the second are somebody's notes.
    pairs = [words for split in splits if len(words := [cell for cell in split if cell]) == 2]
    if not pairs:
        raise ValueError("Expected an answer and a guess, with a space, tab or comma between.")
    answer, guess = min(pairs, key=lambda pair: len(pair[0]) != len(pair[1]))
    return answer, guess


def _result(answer: str, guess: str, as_json: bool) -> str:
    marks = score(answer, guess)
    if as_json:
        return json.dumps({"answer": answer, "guess": guess, "marks": marks})
    digits = " ".join(["{", *map(str, marks), "}"])
    colours = " ".join(["{", *(MARK_COLOURS[mark] for mark in marks), "}"])
    return f"{printable(answer)} v {printable(guess)} => {digits} => {colours}"
