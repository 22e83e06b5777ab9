"""`wordglass completion`"""

import argparse

from ...wordlists.libraries import require
from ..arguments import Arguments, UsageError
from ..parser import COMMANDS, add_options

HELP = """\
Examples:
  wordglass completion bash >> ~/.bash_completion
  wordglass completion zsh > ~/.zfunc/_wordglass

Usage: wordglass completion SHELL

Prints a script with which bash or zsh completes commands, options and files.
For zsh, the folder must be in $fpath before compinit runs.
"""
OPTIONS = ()
TAKE_A_FILE = ("export", "import", "quiz", "site", "words")
SHELLS = ("bash", "zsh")


def run(arguments: Arguments) -> int:
    """Print the script."""
    [shell] = arguments.expect((1,), "a shell: bash or zsh")
    if shell not in SHELLS:
        raise UsageError(f"There is no script for '{shell}'. Choose bash or zsh.")
    require("shtab", "'completion'")
    import shtab

    root = argparse.ArgumentParser(prog="wordglass")
    root.add_argument("--version", action="store_true", help="print the version")
    commands = root.add_subparsers(dest="command")
    parsers = {name: commands.add_parser(name, help=does) for name, does in COMMANDS.items()}
    actions = [action for name, parser in parsers.items() for action in add_options(parser, name)]
    actions += [parsers[name].add_argument("file", metavar="FILE") for name in TAKE_A_FILE]
    parsers["completion"].add_argument("shell", choices=SHELLS)
    for action in actions + add_options(root, "play"):
        if action.metavar == "FILE":
            action.complete = shtab.FILE  # type: ignore[attr-defined]
    print(shtab.complete(root, shell))
    return 0
