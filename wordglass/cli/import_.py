"""`wordglass import`"""

from ..core.records.history import import_report
from ..hosts.terminal.streams import warn
from ..wordlists.text import name_of, read_lines
from .arguments import Arguments, Failure
from .saved import history_in, players_store

HELP = """\
Examples:
  wordglass import games.json
  wordglass import nyt-stats.json

Usage: wordglass import FILE

Merges a file from 'wordglass export' into your games, or takes your totals from
the New York Times as a starting balance. FILE may be - for stdin. Nothing is
written unless the whole file is sound, and importing it again changes nothing.
"""
OPTIONS = ()


def run(arguments: Arguments) -> int:
    """Check the file, then merge it."""
    [path] = arguments.expect((1,), "one file")
    try:
        history = history_in("\n".join(read_lines(path, warn)))
    except ValueError as error:
        remedy = "'wordglass import --help' says what it takes."
        raise Failure(f"Nothing was imported from {name_of(path)}: {error}. {remedy}") from None
    with players_store("Nothing was imported") as store:
        changed, new_balance = store.merge(history)
    print("\n".join(import_report(history.size, changed, history.balance, new_balance)))
    return 0
