"""`wordglass import`"""

from ...core.records.history import import_report
from ...wordlists.text import name_of
from ..arguments import Arguments, Failure
from ..saved import history_in, json_in, players_store

HELP = """\
Examples:
  wordglass import games.json
  wordglass import nyt-stats.json

Usage: wordglass import FILE

Merges a file from 'wordglass export' into your games, or takes your totals from
the New York Times or react-wordle as a starting balance. FILE may be - for
stdin. Nothing is written unless the whole file is sound, and importing it again
changes nothing.

To get your totals, sign in to the New York Times and save this page:
  https://www.nytimes.com/svc/games/state/wordleV2/latests
Without an account, open the browser's console on the game's page, run this,
and paste into a file. It copies only what the game has stored:
  copy(JSON.stringify(localStorage, Object.keys(localStorage).filter(key =>
    /^(nyt-wordle-(statistics|state|moogle\\/.*)|gameStats)$/.test(key) ||
    /^(wordle-legacy-stats-|games-state-wordleV2\\/)/.test(key))))
"""
OPTIONS = ()


def run(arguments: Arguments) -> int:
    """Check the file, then merge it."""
    [path] = arguments.expect((1,), "one file")
    try:
        history = history_in(json_in(path))
    except ValueError as error:
        remedy = "'wordglass import --help' says what it takes."
        raise Failure(f"Nothing was imported from {name_of(path)}: {error}. {remedy}") from None
    with players_store("Nothing was imported") as store:
        changed, new_balance = store.merge(history)
        report = import_report(history.size, changed, history.balance, new_balance, store.stats)
    print("\n".join(report))
    return 0
