"""The game page's host. Each public method is one thing that the page can ask."""

from __future__ import annotations

from ..game.clues import candidates_after, spoken
from ..game.dictionary import ENGLISH
from ..game.puzzles import CHALLENGE, DAILY, FIRST_DATE, PRACTICE, Puzzle
from ..game.state import TURNS, spelled
from ..records.keyvalue import Shelf
from ..records.settings import CHOICES, with_defaults
from ..session.midend import Games
from ..ui.app import App
from ..ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..records.stats import Totals
    from ..session.session import Session
    from ..ui.app import Effect
    from .bridge import Bridge

    State = dict[str, Any]


class Page:
    """Call `open` first. A method that changes anything returns the state to draw."""

    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge
        self.shelf = Shelf(bridge)
        self.games = Games(self.shelf, bridge, bridge.words(bridge.length))
        self.settings = with_defaults(self.games.settings())

    def open(self, what: str, length: int, detail: str, bookmark: str) -> State:
        """Open "daily" (with a date or ""), "practice", "challenge" (with a code) or "current".

        The last two go back to the bookmark's game, if there is one.
        """
        games, mode = self.games, self.settings["mode"]
        if what == CHALLENGE:
            puzzle, games.words = self.bridge.challenge(detail)
            return self._show(games.return_to(bookmark, mode, puzzle))
        games.words, before = self.bridge.words(length or self.bridge.length), games.words
        try:
            if what == PRACTICE:
                return self._show(games.practice(mode))
            if what == DAILY:
                return self._show(games.daily(mode, detail or None))
            return self._show(games.return_to(bookmark, mode))
        except ValueError:
            games.words = before
            raise

    def key(self, name: str, text: str) -> State:
        """Press a key."""
        app = self.app
        if app.session.game.over and name != "enter" and text != "?":
            return self.state()  # The terminal's one-letter commands are buttons here.
        rows = len(app.session.game.rows)
        self._perform(app.press((name, text)))
        state = self.state()
        game = app.session.game
        state["dialog"], app.panel = app.panel, ""
        if len(game.rows) > rows:
            state["spoken"] = spoken(game.rows[-1], game.words.alphabet)
        return state

    def give_up(self) -> State:
        """Give up."""
        self._perform(self.app.give_up())
        return self.state()

    def choose(self, name: str, choice: str) -> State:
        """Change a setting."""
        if choice not in CHOICES[name]:
            raise ValueError(f"There is no {name} '{choice}'.")
        self._perform(self.app.choose(name, choice))
        return self.state()

    def apply_mode(self) -> State:
        """Bring the game into the mode that was chosen, if the rules allow it."""
        self._perform(self.app.apply_mode())
        return self.state()

    def catch_up(self) -> State:
        """Take in what another tab has saved."""
        self.settings.update(self.games.settings())
        self.settings.update(with_defaults(self.settings))
        if stored := self.games.news_of(self.app.session):
            self.app.catch_up(stored)
        return self.state()

    def stats(self) -> list[State]:
        """Return the daily and the practice figures of the game's list, length and turns."""
        stats = self.games.stats(self.app.session.game.turns)
        return [_figures("Daily", stats.daily), _figures("Practice", stats.practice)]

    def aftermath(self) -> State:
        """Return the words left after each row of the finished game, and how to review it."""
        game = self.app.session.game
        left = list(game.words.answers)
        left += [] if game.answer in left else [game.answer]
        counts = []
        for row in game.rows:
            left = candidates_after(left, [row])
            counts.append(0 if row[0] == game.answer else len(left))
        flags = [] if game.mode == "normal" else ["--" + game.mode]
        flags += [] if game.turns == TURNS else ["--turns", str(game.turns)]
        flags += [] if game.words.identity == ENGLISH else ["--words", "FILE"]
        words = [game.answer] + [guess for guess, _ in game.rows]
        return {"left": counts, "command": " ".join(["wordglass", "review"] + words + flags)}

    def share(self) -> str:
        """Return the share text of the finished game."""
        return self.app.share()

    def code(self, text: str, mode: str) -> str:
        """Return the challenge code of a word."""
        from ..game.codes import encode

        words = self.bridge.words(len(self.games.words.alphabet.fold(text.strip())))
        return encode(
            Puzzle(CHALLENGE, spelled(text, words), mode, TURNS), words.identity, words.name
        )

    def export(self) -> State:
        """Return the whole history, as an export file holds it."""
        from ..records.history import history_data

        return history_data(self.shelf.history())

    def merge(self, data: object) -> State:
        """Import a file's data."""
        from ..records.history import import_report, read_history

        try:
            history = read_history(data, self.bridge.today(), self.bridge.now())
        except ValueError as error:
            raise ValueError(f"Nothing was imported: {error}.") from None
        try:
            changed, new_balance = self.shelf.merge(history)
        except OSError as error:
            raise OSError(f"Not everything was imported: {error}.") from None
        state = self.catch_up()
        state["report"] = " ".join(import_report(history, changed, new_balance))
        return state

    def state(self) -> State:
        """Return what there is to show."""
        app, games = self.app, self.games
        if news := games.notices():
            app.say(" ".join(news), True)
        app.saving = games.saving
        app.hidden = 0  # The page's styles do the revealing.
        view, record = View(app), app.session.record
        return {
            "title": view.title,
            "board": view.board,
            "turn": view.turn,
            "keyboard": view.keyboard,
            "message": view.message,
            "tone": view.tone,
            "finished": view.finished,
            "outcome": record.outcome,
            "kind": record.puzzle.kind,
            "date": record.puzzle.date,
            "settings": self.settings,
            "bookmark": games.bookmark(app.session),
        }

    def offer(self) -> State:
        """Return what there is to choose from."""
        return {"choices": CHOICES, "lengths": sorted(self.bridge.lists), "first": FIRST_DATE}

    def _show(self, session: Session) -> State:
        self.app = App(session, self.settings)
        return self.state()

    def _perform(self, asked: list[Effect]) -> None:
        for effect in asked:
            self.games.perform(self.app, effect)


def _figures(name: str, totals: Totals) -> State:
    return {
        "name": name,
        "played": totals.played,
        "rate": totals.win_rate,
        "streak": totals.current_streak,
        "best": totals.max_streak,
        "wins": totals.wins,
    }
