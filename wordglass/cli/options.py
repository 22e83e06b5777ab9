"""Every flag, as `argparse` is told of it. A command's OPTIONS names those that it takes."""

import math
from argparse import ArgumentTypeError

from ..core.game.alphabet import MAX_LENGTH, MIN_LENGTH
from ..core.game.limits import MAX_TURNS
from ..core.records.settings import CHOICES
from ..core.types import Callable, Data
from ..wordlists.builtin import languages

MISTAKES = ("one-pass", "greens", "slot")  # See core/lessons, which is slow to import.


def _switch(does: str, mode: str | None = None) -> Data:
    if mode:
        return {"action": "store_const", "dest": "mode", "const": mode, "help": does}
    return {"action": "store_true", "help": does}


def _text(text: str) -> str:
    if not text:
        raise ArgumentTypeError("it needs a value")
    return text


def _value(name: str, does: str, read: Callable[[str], object] = _text, **more: object) -> Data:
    return {"metavar": name, "type": read, "help": does, **more}


def _whole(least: float = -math.inf, most: float = math.inf) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        limits = f" from {least} to {most}" if most < math.inf else ""
        raise ArgumentTypeError(f"it takes a whole number{limits}, not '{text[:40]}'")

    return read


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError("it takes a number of seconds, such as 0.5 or 60")


FLAGS = {
    "--random": _switch("a practice game"),
    "--seed": _value("N", "the same number draws the same words, in the same order", _whole()),
    "--date": _value("YYYY-MM-DD", "that day's puzzle; also today and yesterday"),
    "--code": _value("CODE", "a challenge from 'wordglass challenge'"),
    "--answer": _value("WORD", "a game with this answer"),
    "--hard": _switch("greens stay in place and revealed letters must be used", "hard"),
    "--strict": _switch("each guess must fit every clue so far", "strict"),
    "--normal": _switch("neither, whatever your settings say; drops them mid-game", "normal"),
    "--boards": _value("N", "%(choices)s words at once, each on a board", int, choices=(2, 4, 8)),
    "--sequence": _switch("a board shows its marks only once the one before is solved"),
    "--adversary": _switch("no word is chosen: each guess gets the marks that leave the most"),
    "--elsewhere": _switch("a game that you play elsewhere: you give the marks"),
    "--games": _value("K", "how many games to play on several boards", _whole(1, 10**6)),
    "--length": _value("N", "4 to 8 letters are built in", _whole(MIN_LENGTH, MAX_LENGTH)),
    "--turns": _value("N", "guesses allowed (6, or as set for practice)", _whole(1, MAX_TURNS)),
    "--words": _value("FILE", "the accepted guesses, and the secrets unless --answers is given"),
    "--answers": _value("FILE", "the possible secrets"),
    "--language": _value("CODE", "%(choices)s", str.lower, choices=languages()),
    "--column": _value("NAME|NUMBER", "the column of a table that holds the words, or all"),
    "--sheet": _value("NAME|NUMBER", "the sheet of a workbook that holds the words"),
    "--encoding": _value("NAME", "the files' encoding, such as utf-8 or cp1250"),
    "--secrets": _switch("only the words that can be the answer"),
    "--left-out": _switch("print what is not played instead, each with the reason"),
    "--shuffle": _switch("ask the words in another order than the file's"),
    "--clues": _value("NAME|NUMBER", "the column that holds each word's clue, or none"),
    "--title": _value("TEXT", "what progress goes by (default: the file's name)"),
    "--hints": _switch("let pupils ask for a letter or a place"),
    "--real-words": _switch("refuse a guess that the language's dictionary lacks"),
    "--ignore-accents": _switch("accept a word without its accents"),
    "--link": _value("ADDRESS", "print the quiz's link to the wordglass site at this address"),
    "--no-quiz": _switch("a short list is for Daily and Practice, and no quiz"),
    "--all": _switch("every length, turn limit and list that has games"),
    "--limit": _value("N", "how many games to list", _whole(1, 10**9)),
    "--game": _value("ID", "a game from 'wordglass history'"),
    "--plain": _switch("play a line at a time instead of on the full screen"),
    "--json": _switch("write JSON, for programs"),
    "--as-player": _switch("with --json, play in your own record, so that it counts in your stats"),
    "--theme": _value("NAME", "%(choices)s", choices=CHOICES["theme"]),
    "--budget": _value("SECONDS", "time to think about a position (default 2)", _seconds),
    "--exact": _switch("think until it is proven; Ctrl-C gives the best so far"),
    "--equal": _switch("take every candidate to be as likely as any other"),
    "--figures": _switch("add the exact figures, in guesses"),
    "--top": _value("N", "how many to list (default 10)", _whole(1, 1000)),
    "--bot": _value("COMMAND", "a program that plays in place of the coach"),
    "--lines": _switch("the bot writes a guess and reads its marks, with no JSON"),
    "--run": _value("COMMAND", "a program that reads pairs of words and writes their marks"),
    "--timeout": _value("SECONDS", "how long a program may take for a line", _whole(1, 86_400)),
    "--opener": _value("WORD", "the first guess"),
    "--out": _value("FILE", "write a line for each game, with the guesses played"),
    "--pairs": _value("FILE", "compare the answer and guess on each line; - is stdin"),
    "--mistake": _value("NAME", "run a classic mistake beside ours: %(choices)s", choices=MISTAKES),
    "--host": _value("ADDRESS", "the address to listen on (default 127.0.0.1)"),
    "--port": _value("N", "the port to listen on; 0 for any free one", _whole(0, 65535)),
    "--no-open": _switch("do not open a browser"),
    "--max-players": _value("N", "how many may play at once (default 500)", _whole(1, 100_000)),
    "--allow-origin": _value("URL", "another origin that may connect; repeatable", action="append"),
    "--trust-proxy": _value("ADDRESS", "believe its X-Forwarded-For; repeatable", action="append"),
    "--coaches": _value("N", "searches at once (default: cores less one, 1 to 4)", _whole(1, 256)),
    "--idle-timeout": _value("SECONDS", "time without a key (default 900)", _whole(1, 604_800)),
    "--hello-timeout": _value("SECONDS", "time allowed to say hello (default 10)", _whole(1, 600)),
    "--colours": _value("CORRECT,PRESENT", "what a grid's colours mean, such as orange,blue"),
}
EXCLUSIVE = (
    ("--random", "--seed", "--date", "--code", "--answer"),
    ("--hard", "--strict", "--normal"),
    ("--boards", "--adversary", "--elsewhere"),
    ("--plain", "--json"),
    ("--budget", "--exact"),
)
