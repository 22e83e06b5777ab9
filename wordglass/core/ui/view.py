"""What there is to show of the game, as plain data: the same for a terminal and for a web page."""

from ..game.clues import best_marks
from ..game.scoring import ABSENT, CORRECT, MARK_NAMES, PRESENT
from ..records.record import HINT
from ..sentences import tr
from ..session.midend import MidEnd
from ..types import Grid
from .app import App
from .boards import boards_of
from .wording import repeat_warning, title, verdict


class View:
    """The boards, the keyboard and the message line. Nothing in it gives the answer away."""

    def __init__(self, app: App, reveals: bool = True) -> None:
        """A host that animates a new row by itself does not ask for one that `reveals`."""
        session, midend, game = app.session, app.midend, app.midend.game
        settings, over = session.settings.chosen, game.over
        hidden = app.revealing if reveals and game.guesses and settings["motion"] == "on" else 0
        self.title = title(session, midend.record)
        if session.games.is_failing:
            self.title.insert(0, tr("not saving"))
        self.finished = over and not hidden
        self.boards = boards_of(
            game, midend.alphabet, None if over or hidden else app.typed, hidden
        )
        # The row in play, counting from 0.
        self.turn = max(0, len(game.guesses) - (1 if hidden or over else 0))
        self.keyboard = _keyboard(midend, settings["layout"], hidden)
        self.message = "" if hidden else app.message
        if app.unconfirmed:
            warning = repeat_warning(midend, app.unconfirmed)
            self.message = warning + " " + tr("Enter again spends a turn on it.")
        self.tone = "refusal" if app.is_refusal or app.unconfirmed else "plain"
        self.hints = [] if over or hidden or not midend.record.words(HINT) else _hints(app)
        self.verdict = verdict(midend) if self.finished else ""


def _keyboard(midend: MidEnd, layout: str, hidden: int) -> Grid:
    """Each key has the best mark that its letter has had, or that a hint has given it."""
    alphabet, shown = midend.alphabet, len(midend.game.guesses) - (1 if hidden else 0)
    best = best_marks([row for board in midend.game.boards for row in board.rows[:shown]])
    if midend.record.words(HINT):
        from ..records.hints import facts_in

        for _, letter, _, place in facts_in(midend.record):
            best[letter] = max(best.get(letter, ABSENT), PRESENT if place is None else CORRECT)
    return [
        [
            (capital, MARK_NAMES[best[letter]] if letter in best else "untried")
            for letter, capital in zip(row, alphabet.upper(row))
        ]
        for row in alphabet.keyboard(layout)
    ]


def _hints(app: App) -> list[str]:
    from .hints import standing_hints

    coming = [app.coaching.waiting] if app.coaching.is_hint_coming else []
    return standing_hints(app.midend) + coming
