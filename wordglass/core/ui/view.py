"""What there is to show of the game, as plain data: the same for a terminal and for a web page."""

from ..game.clues import best_marks
from ..game.scoring import ABSENT, CORRECT, MARK_NAMES, PRESENT
from ..records.record import HINT
from ..sentences import tr
from ..session.midend import MidEnd
from ..types import Grid
from .app import App
from .boards import boards_of, captions_of
from .wording import reminder, repeat_warning, title, verdict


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
        self.captions = captions_of(game, midend.written)
        # The row in play, counting from 0.
        self.turn = max(0, len(game.guesses) - (1 if hidden or over else 0))
        if self.captions and not over:
            self.title.insert(0, f"{self.turn + 1}/{game.turns}")
        self.keyboard = _keyboard(midend, settings["layout"], hidden)
        self.status = "" if over or not midend.has_words else game.status(midend.words)
        if self.status and midend.record.puzzle.date and not game.guesses and reminder(session):
            self.status = ""  # Another daily waits, and that has the same place.
        message = app.message if app.is_refusal else (self.status + " " + app.message).strip()
        self.message = "" if hidden else app.message if app.screens.name else message
        if app.unconfirmed:
            warning = repeat_warning(midend, app.unconfirmed)
            self.message = warning + " " + tr("Enter again spends a turn on it.")
        surplus = "" if over or app.screens.name else app.typed[game.puzzle.length :]
        if surplus and not app.is_refusal:  # The row has no tiles for them.
            too_long = tr("Too long: the word has {count} letters.", count=game.puzzle.length)
            self.message = f"{too_long} (+{midend.alphabet.upper(surplus)})"
        self.tone = "refusal" if app.is_refusal or app.unconfirmed or surplus else "plain"
        has_hints = app.coaching.is_hint_coming or midend.record.words(HINT)
        is_marking = app.screens.name == "marks"  # Advice would be about the row before.
        self.hints = _hints(app) if has_hints and not (over or hidden or is_marking) else []
        self.verdict = verdict(midend) if self.finished else ""


def _keyboard(midend: MidEnd, layout: str, hidden: int) -> Grid:
    """Each key has a state for each board."""
    alphabet, shown = midend.alphabet, len(midend.game.guesses) - (1 if hidden else 0)
    boards = [_key_states(midend, number, shown) for number in range(len(midend.game.boards))]
    return [
        [
            (capital, " ".join([_key_state(letter, states) for states in boards]))
            for letter, capital in zip(row, alphabet.upper(row))
        ]
        for row in alphabet.keyboard(layout)
    ]


def _key_state(letter: str, states: dict[str, str] | None) -> str:
    return "closed" if states is None else states.get(letter, "untried")


def _key_states(midend: MidEnd, number: int, shown: int) -> dict[str, str] | None:
    """Return the best mark that each letter has had on a board, or that a hint has given it.

    Of several boards, one that is hidden or solved has None.
    """
    board = midend.game.boards[number]
    if len(midend.game.boards) > 1 and not board.is_open:
        return None
    best = best_marks(board.rows[:shown])
    if midend.record.words(HINT):
        from ..records.hints import facts_in

        for _, letter, _, place in facts_in(midend.record, number):
            best[letter] = max(best.get(letter, ABSENT), PRESENT if place is None else CORRECT)
    return {letter: MARK_NAMES[mark] for letter, mark in best.items()}


def _hints(app: App) -> list[str]:
    from .hints import standing_hints

    coming = [app.coaching.waiting] if app.coaching.is_hint_coming else []
    return standing_hints(app.midend) + coming
