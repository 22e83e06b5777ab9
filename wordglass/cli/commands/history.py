"""`wordglass history`"""

import json

from ...core.game.limits import LOST
from ...core.records.record import GUESS, Record
from ...core.ui.screens.history import item_of
from ...hosts.library import BuiltIn
from ...hosts.terminal.events import answers_data
from ...hosts.terminal.listings import game_line
from ...hosts.terminal.streams import warn
from ..arguments import Arguments
from ..language import speak_players_language
from ..saved import players_store

HELP = """\
Examples:
  wordglass history
  wordglass history --limit 1000 --json

Usage: wordglass history [OPTIONS]

Lists your games, the last played first: 20 of them, or with --json all.
'wordglass review --game ID' goes through one. To share one again or resume it,
open History in the game's menu.
"""
OPTIONS = ("--limit", "--json")
LISTED = 20


def run(arguments: Arguments) -> int:
    """Print the games."""
    arguments.expect((0,), "options only")
    limit = arguments.limit or (None if arguments.json else LISTED)
    with players_store() as store:
        records = store.latest(page=range(limit + 1) if limit else None)
        library = BuiltIn()
        library.language = speak_players_language(arguments, store) or ""
    for record in records[:limit]:
        if arguments.json:
            print(json.dumps(_data(record)))
        else:
            print(f"{record.id}  {game_line(item_of(record, library))}")
    if not arguments.json and not records:
        warn("You have no games yet. Each appears here after its first move.")
    elif not arguments.limit and records[:limit] != records:
        warn(f"These are your last {limit}. For more, give --limit N.")
    return 0


def _data(record: Record) -> dict[str, object]:
    is_over, scores = record.outcome is not None, record.scores or {}
    answers, quiz = answers_data(record.replay()), record.puzzle.quiz
    return {
        "id": record.id,
        "kind": record.puzzle.source,
        "rules": record.puzzle.rules,
        **({"title": quiz["title"], "attempt": quiz["attempt"]} if quiz else {}),
        "date": record.day,
        "guesses": record.words(GUESS),
        "won": record.outcome != LOST if is_over else None,
        **(answers if is_over else dict.fromkeys(answers)),
        "skill": scores.get("skill"),
        "luck": scores.get("luck"),
    }
