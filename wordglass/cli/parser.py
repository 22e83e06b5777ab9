"""Read a command line with `argparse`. A command's module has its HELP, OPTIONS and `run`."""

import argparse
import importlib
from types import ModuleType

from .. import __version__
from ..core.types import Iterable, NoReturn
from .arguments import Arguments, UsageError
from .options import EXCLUSIVE, FLAGS

COMMANDS = {
    "play": "play a game (the default)",
    "quiz": "play each word of a spelling list once",
    "challenge": "print a code that holds a word and its rules",
    "compare": "mark a guess against an answer",
    "check": "test a scorer of your own, and show where it goes wrong",
    "define": "say what a word means",
    "words": "print the words of a list, as they were read",
    "stats": "show your totals and streaks",
    "history": "list your past games",
    "export": "write your whole history as JSON",
    "import": "merge an export, or your New York Times totals",
    "solve": "find the best next guess in a game played elsewhere",
    "review": "go through a game, move by move",
    "tree": "work out a whole strategy",
    "openers": "rank first guesses",
    "evaluate": "play a file of secrets with the coach, or with your bot",
    "trace": "show what the real code does with a guess",
    "web": "open the game and its inspector in your browser",
    "site": "write them as a site for any static host",
    "serve": "host the terminal game for browsers",
    "completion": "print a script that completes these in your shell",
}
OVERVIEW = """\
Examples:
  wordglass                         today's puzzle, then practice games
  wordglass play --random --hard    a practice game in hard mode
  wordglass play --length 6         today's six-letter puzzle
  wordglass play --language es      in Spanish, from now on
  wordglass quiz week-3.txt         a spelling list, each word once
  wordglass play --words list.txt   play on your own word list
  wordglass play --plain            a line at a time, for screen readers
  wordglass challenge crane         a code for a friend to open with --code
  wordglass compare ALLOW LOLLY     how a guess is marked
  wordglass solve crane:01002       the best next guess, in any such game
  wordglass web                     watch each keystroke pass through the code

wordglass is a word-guessing game for the terminal.

Usage: wordglass [COMMAND] [OPTIONS]

Commands:
{}

'wordglass COMMAND --help' lists a command's options; --version prints the version.
Your games are kept in $WORDGLASS_HOME, or else in your user data folder."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:1].upper()}{message[1:]}. See '{self.prog} --help'.")


def dispatch(argv: list[str]) -> int:
    """Run the command that the arguments name."""
    name, *rest = argv
    if name in ("--version", "-V"):
        print(f"wordglass {__version__}")
        return 0
    if name == "help" and rest:
        return dispatch([rest[0], "--help"])
    if name in ("--help", "-h", "help"):
        lines = [f"  {command:12}{does}" for command, does in COMMANDS.items()]
        print(OVERVIEW.format("\n".join(lines)))
        return 0
    if name.startswith("-"):
        name, rest = "play", argv
    if name not in COMMANDS:
        hint = _suggestion(name, COMMANDS) or "See 'wordglass --help'."
        if len(name) >= 14 and name.isalnum():
            hint = f"If it is a challenge code, play it with 'wordglass play --code {name}'."
        raise UsageError(f"There is no command '{name}'. {hint}")
    arguments = _parse(name, rest)
    return int(module_of(name).run(arguments)) if arguments else 0


def module_of(name: str) -> ModuleType:
    """Return a command's module."""
    module = "import_" if name == "import" else name
    return importlib.import_module(f"{__package__}.commands.{module}")


def add_options(parser: argparse.ArgumentParser, name: str) -> list[argparse.Action]:
    """Give a parser a command's options, and return them."""
    flags = module_of(name).OPTIONS
    groups = {}
    for rivals in (group for group in EXCLUSIVE if len(set(group) & set(flags)) > 1):
        groups.update(dict.fromkeys(rivals, parser.add_mutually_exclusive_group()))
    return [groups.get(flag, parser).add_argument(flag, **FLAGS[flag]) for flag in flags]


def _parse(name: str, argv: list[str]) -> Arguments | None:
    """Return the arguments, or None after printing the help."""
    parser = _Parser(
        prog=f"wordglass {name}",
        usage=argparse.SUPPRESS,
        description=module_of(name).HELP,
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=80),
        allow_abbrev=False,
    )
    add_options(parser, name)
    parser.add_argument("operands", nargs="*", help=argparse.SUPPRESS)
    # Operands may stand among the options, and with that `argparse` mishandles `--`.
    end = argv.index("--") if "--" in argv else len(argv)
    if {"-h", "--help"} & set(argv[:end]):
        parser.print_help()
        return None
    found, strays = parser.parse_known_intermixed_args(_with_values_joined(argv[:end]))
    if strays:
        flag = strays[0].partition("=")[0]
        hint = _suggestion(flag, module_of(name).OPTIONS) or f"See '{parser.prog} --help'."
        raise UsageError(f"'{parser.prog}' has no option {flag}. {hint}")
    return Arguments(name, found.operands + argv[end + 1 :], vars(found))


def _with_values_joined(argv: list[str]) -> list[str]:
    """Write `--words -l.txt` as `--words=-l.txt`, or `argparse` takes the value for a flag."""
    joined = [""]
    for argument in argv:
        if "metavar" in FLAGS.get(joined[-1], ()) and argument not in FLAGS:
            argument = f"{joined.pop()}={argument}"
        joined.append(argument)
    return joined[1:]


def _suggestion(wrong: str, choices: Iterable[str]) -> str:
    import difflib

    close = difflib.get_close_matches(wrong, list(choices), n=1, cutoff=0.75)
    return f"Did you mean {close[0]}?" if close else ""
