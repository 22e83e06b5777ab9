"""`wordglass export`"""

import json
import os
import sys

from ...core.records.copies import MoveTree
from ...core.records.history import History, history_data, is_export
from ...hosts.terminal.streams import warn
from ...wordlists import UnusableFile
from ...wordlists.text import write_whole
from ..arguments import Arguments, Failure
from ..saved import history_in, json_in, players_store

HELP = """\
Examples:
  wordglass export games.json
  wordglass export | ssh laptop wordglass import -

Usage: wordglass export [FILE]

Writes your games, settings and starting balance as JSON, to FILE or to stdout.
It replaces an earlier export only if that holds nothing that your record lacks.
"""
OPTIONS = ()


def run(arguments: Arguments) -> int:
    """Write the export."""
    [path] = arguments.expect((0, 1), "one file at most") or ["-"]
    with players_store() as store:
        history = store.history()
        if notices := store.take_notices():  # Nobody should take what is left for the whole.
            raise Failure(
                f"{notices[0]}\nNothing was exported. Run it again to export what is left."
            )
    if path == "-":
        sys.stdout.write(_text(history))
        return 0
    if os.path.isfile(path) and os.path.getsize(path):
        _check_replaceable(path, history)
    write_whole(path, _text(history))
    count = history.size
    warn(f"Exported {count} game{'' if count == 1 else 's'} to {path}.")
    return 0


def _check_replaceable(path: str, ours: History) -> None:
    """Raise Failure unless the file is an export, and all that it holds is in ours."""
    otherwise = "choose another name, or delete it."
    try:
        data = json_in(path)
        old = history_in(data) if is_export(data) else None
    except (UnusableFile, ValueError):
        old = None
    if old is None:
        raise Failure(f"{path} exists and is not an export that can be read: {otherwise}")
    tree = MoveTree(ours.records)
    lacking = [record for record in old.records if not tree.covers(record)]
    count = len(lacking) + len(old.unknown_besides(ours.unknown))
    if count or (old.balance and not ours.balance):
        what = f"{count:,} game{'' if count == 1 else 's'}" if count else "a starting balance"
        raise Failure(
            f"Nothing was exported: {path} holds {what} that your record lacks. "
            f"Run 'wordglass import {path}' first, {otherwise}"
        )


def _text(history: History) -> str:
    """Return the JSON, with a game on each line so that two exports can be compared."""
    data = history_data(history)
    games = data.pop("games")
    lines = ",".join("\n" + json.dumps(game, separators=(",", ":")) for game in games)
    return json.dumps(data).removesuffix("}") + f', "games": [{lines}\n]}}\n'
