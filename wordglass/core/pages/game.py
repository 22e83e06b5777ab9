"""The game page's host. Each public method is one thing that the page can ask."""

from ..game.clues import candidates_after, spoken
from ..game.codes import encode
from ..game.dictionary import ENGLISH
from ..game.puzzles import CHALLENGE, DAILY, FIRST_DATE, PRACTICE, Puzzle
from ..game.state import TURNS, spelled
from ..records.history import history_data, import_report, read_history
from ..records.keyvalue import KeyValueBackend
from ..records.settings import CHOICES
from ..records.stats import Totals
from ..records.store import Store
from ..sentences import tr
from ..session.midend import MidEnd
from ..session.requests import bookmark, request_in
from ..types import Any, Data, Event
from ..ui.app import App
from ..ui.bindings import PAGE, command_for
from ..ui.chooser import LABELS, ORDER
from ..ui.commands import CLOSE, REFRESH, SUBMIT
from ..ui.view import View
from ..ui.wording import offer_label, stats_title
from .bridge import Bridge


class Page:
    """Call `start` first. A method that changes anything returns the state to draw."""

    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge
        self.store = Store(KeyValueBackend(bridge))
        self.midend = MidEnd(self.store, bridge, bridge.library)

    def start(self, code: str, mark: str) -> Data:
        """Open the challenge in the address, or else the game of the tab's bookmark."""
        self.app = App(self.midend, self.midend.open_anyway(request_in(mark, code)))
        return self._state()

    def run(self, *command: Any) -> Data:
        """Give the interface a command."""
        self.app.run(command)
        return self._state()

    def receive(self, event: Event) -> None:
        """Give the interface an event that changes nothing on the page."""
        self.app.receive([event])

    def key(self, name: str, text: str) -> Data:
        """Press a key."""
        if self.app.panel:  # Its dialog has closed, which a browser is slow to report.
            self.app.run((CLOSE,))
        command = command_for((name, text), self.app.context, PAGE)
        state, game = self.run(*command), self.midend.game
        if command[0] == SUBMIT and self.app.revealing and game.rows:
            state["spoken"] = spoken(game.rows[-1], game.words.alphabet)
        return state

    def stats(self) -> list[Data]:
        """Return the player's own figures, after those of the game if it counts towards others."""
        midend, record = self.midend, self.midend.record
        own, ours = midend.finder.words(), (record.puzzle.kind, midend.words, record.puzzle.turns)
        stats = self.store.stats((own.identity, own.length, TURNS), self.bridge.today())
        sections = [((DAILY, own, TURNS), stats.daily), ((PRACTICE, own, TURNS), stats.practice)]
        if ours[1:] != (own, TURNS) and (totals := midend.totals()):
            sections.insert(0, (ours, totals))
        return [
            _figures(
                totals, " · ".join(stats_title(*games)), record.outcome if games == ours else 0
            )
            for games, totals in sections
        ]

    def aftermath(self) -> Data:
        """Return the game's figures, the words left after each row, and how to review it."""
        game, totals = self.midend.game, self.midend.totals()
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
        command = " ".join(["wordglass", "review"] + words + flags)
        return {"figures": totals and _figures(totals), "left": counts, "command": command}

    def share(self) -> str:
        """Return the share text of the finished game."""
        return self.app.share()

    def code(self, text: str, mode: str) -> str:
        """Return the challenge code of a word."""
        words = self.bridge.words_for(text)
        puzzle = Puzzle(CHALLENGE, spelled(text, words), mode, TURNS)
        return encode(puzzle, words.identity, words.name)

    def export(self) -> Data:
        """Return the whole history, as an export file holds it."""
        return history_data(self.store.history())

    def merge(self, data: object) -> Data:
        """Import a file's data."""
        try:
            history = read_history(data, self.bridge.today(), self.bridge.now())
            changed, new_balance = self.store.merge(history)
        except ValueError as error:
            raise ValueError(tr("Nothing was imported: {reason}.", reason=error)) from None
        except OSError as error:
            raise OSError(tr("Not everything was imported: {reason}.", reason=error)) from None
        report = " ".join(import_report(history, changed, new_balance))
        return dict(self.run(REFRESH), report=report)

    def choices(self) -> Data:
        """Return what there is to choose from."""
        settings = [
            (name, tr(label), [(it, tr(it)) for it in CHOICES[name]])
            for name, label in zip(ORDER, LABELS)
        ]
        return {"settings": settings, "lengths": sorted(self.bridge.lists), "first": FIRST_DATE}

    def _state(self) -> Data:
        app, midend, record = self.app, self.midend, self.midend.record
        view = View(app, reveals=False)
        return {
            "title": " · ".join([part for part in view.title if part != midend.today]),
            "board": view.board,
            "turn": view.turn,
            "keyboard": view.keyboard,
            "message": view.message,
            "tone": view.tone,
            "finished": view.finished,
            "kind": record.puzzle.kind,
            "is_today": midend.is_daily_of(midend.today),
            "practice": midend.practice(),
            "offer": offer_label(midend) if midend.is_offering else "",
            "panel": app.panel,
            "settings": app.chooser.shown(),
            "mode_note": app.chooser.note() if app.panel else "",
            "bookmark": bookmark(record, midend.today),
        }


def _figures(totals: Totals, name: str = "", latest: int | None = None) -> Data:
    return {
        "name": name,
        "latest": latest,
        "played": totals.played,
        "rate": totals.win_rate,
        "streak": totals.current_streak,
        "best": totals.max_streak,
        "wins": totals.wins,
    }
