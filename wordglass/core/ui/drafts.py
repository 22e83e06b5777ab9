"""Carry what is on show, but in no record, over a reload or a reconnect."""

from ..game.puzzles import PRACTICE
from ..records.record import Record
from ..sentences import tr
from ..session.events import news
from ..types import Any, Draft, Effect, Place
from . import commands as c
from .app import App

MAX_TEXT = 2000
MAX_CURSOR = 100_000


def draft_of(app: App) -> Draft:
    """Return the row that is being typed, the open screen and its cursor."""
    midend, screens = app.midend, app.screens
    place: Place = screens.screen.place() if screens.screen else {"cursor": 0, "fields": {}}
    return {
        "game": _name_of(midend.record),
        "turn": len(midend.game.guesses),
        "is_over": midend.game.over and not app.is_cut_short,
        "typed": app.typed,
        "screen": screens.name,
        "from_menu": screens.is_from_menu,
        "cursor": place["cursor"],
        "fields": place["fields"],
    }


def restore(app: App, data: Any) -> list[Effect]:
    """Go on from a draft that a page has kept, as far as it is sound. Return any effects."""
    draft, midend = _read(data), app.midend
    game, message = midend.game, (app.message, app.is_refusal)
    is_same = draft["game"] in (midend.record.key, _name_of(midend.record))
    # A first row that was begun before midnight goes on in the new daily.
    is_untouched = not draft["turn"] and not midend.record.moves and midend.record.puzzle.date
    was_played = draft["typed"] in game.guesses[draft["turn"] :]
    effects = []
    if draft["typed"] and (is_same or is_untouched) and not was_played:
        app.run((c.TYPE, draft["typed"]))
    if draft["screen"]:
        effects = app.run((c.SHOW, draft["screen"]))
    if app.screens.screen and app.screens.screen.is_for_one_game and not is_same:
        app.run((c.CLOSE,))
    if app.screens.screen:
        app.screens.screen.restore(draft)
        app.screens.is_from_menu = draft["from_menu"]
    app.message, app.is_refusal = message  # Nobody has read it yet.
    if is_same and game.over and not draft["is_over"] and not app.screens.name and not was_played:
        app.is_cut_short = True  # The keys that follow were meant for a guess.
        app.receive([news(tr("This game was finished elsewhere."))])
    return effects


def _name_of(record: Record) -> str:
    """An untouched practice game is not saved, so it comes back with another id."""
    return PRACTICE if record.puzzle.source == PRACTICE and not record.moves else record.key


def _read(data: Any) -> Draft:
    fields = _field(data, "fields", {})
    return {
        "game": _field(data, "game", ""),
        "turn": max(0, _field(data, "turn", 0)),
        "is_over": _field(data, "is_over", True),
        "typed": _field(data, "typed", "")[:MAX_TEXT],
        "screen": _field(data, "screen", ""),
        "from_menu": _field(data, "from_menu", False),
        "cursor": max(0, min(_field(data, "cursor", 0), MAX_CURSOR)),
        "fields": {name: _field(fields, name, "")[:MAX_TEXT] for name in fields},
    }


def _field(data: Any, name: str, default: Any) -> Any:
    value = data.get(name) if isinstance(data, dict) else None
    return value if type(value) is type(default) else default
