"""Read a command's options. Importing `argparse` alone would nearly double the launch time."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Options = dict[str, tuple[str, str]]  # each flag, to its value's name (or "") and its help

RULES: Options = {
    "--hard": ("", "greens stay in place and revealed letters must be used"),
    "--strict": ("", "each guess must fit every clue so far"),
    "--normal": ("", "neither, whatever your settings say; drops them mid-game"),
}
SHAPE: Options = {
    "--length": ("N", "letters in the word: 4 to 8 are built in (default 5)"),
    "--turns": ("N", "guesses allowed (default 6)"),
}
LISTS: Options = {
    "--words": ("FILE", "the accepted guesses, and the secrets unless --answers is given"),
    "--answers": ("FILE", "the possible secrets"),
}


class Failure(Exception):
    """What was asked could not be done. The message names the cause and the remedy."""

    status = 1


class UsageError(Failure):
    """The command line is wrong."""

    status = 2


class Given:
    """What a command line holds: flags with their values, and the words among them."""

    def __init__(self, command: str) -> None:
        self.command = command
        self.flags: dict[str, str] = {}
        self.values: list[tuple[str, str]] = []  # each one of a flag that is repeated
        self.words: list[str] = []
        self.remarks: list[str] = []  # what stderr has been told about the files that it names

    def has(self, flag: str) -> bool:
        """Return whether the flag was given."""
        return flag in self.flags

    def one_of(self, *flags: str) -> str | None:
        """Return which of these rival flags was given, if any."""
        found = [flag for flag in flags if flag in self.flags]
        if len(found) > 1:
            raise UsageError(f"{found[0]} and {found[1]} do not go together. Choose one.")
        return found[0] if found else None

    def number(self, flag: str, least: int | None = None, most: int | None = None) -> int | None:
        """Return the flag's value as a whole number within the limits, if it was given."""
        if flag not in self.flags:
            return None
        limits = "" if least is None else f" from {least} to {most}"
        wrong = UsageError(f"{flag} takes a whole number{limits}, not '{self.flags[flag][:40]}'.")
        try:
            value = int(self.flags[flag])
        except ValueError:
            raise wrong from None
        if least is not None and most is not None and not least <= value <= most:
            raise wrong
        return value

    def expect_words(self, counts: tuple[int, ...], what: str) -> list[str]:
        """Return the words, if there is an allowed number of them."""
        if len(self.words) not in counts:
            name = f"wordglass {self.command}"
            raise UsageError(f"'{name}' takes {what}. See '{name} --help'.")
        return self.words


def parse(command: str, options: Options, arguments: list[str]) -> Given:
    """Return what the arguments give. After `--`, everything is a word."""
    given = Given(command)
    rest = iter(arguments)
    for argument in rest:
        flag, equals, value = argument.partition("=")
        if argument == "--":
            given.words += rest
        elif argument in ("--help", "-h"):
            given.flags["--help"] = ""
        elif argument == "-" or not argument.startswith("-"):
            given.words.append(argument)
        elif flag not in options:
            from .help import suggestion

            hint = suggestion(flag, options) or f"See 'wordglass {command} --help'."
            raise UsageError(f"'wordglass {command}' has no option {flag}. {hint}")
        elif options[flag][0]:
            value = value if equals else next(rest, "")
            if not value or (value in options and not equals):
                raise UsageError(f"{flag} needs a value: {flag} {options[flag][0]}.")
            given.flags[flag] = value
            given.values.append((flag, value))
        elif equals:
            raise UsageError(f"{flag} takes no value.")
        else:
            given.flags[flag] = ""
    return given
