"""The game page's host. Each public method is one thing that the page can ask."""

from ..game.dictionary import ENGLISH
from ..game.puzzles import CLASSIC, QUIZ
from ..records.keyvalue import KeyValueBackend, name_of, text_of
from ..records.record import HINT, TAKE_BACK, daily_key
from ..records.store import Store
from ..sentences import tr
from ..session import events
from ..session.bookmarks import bookmark, request_in
from ..session.session import Session
from ..types import Any, CoachRequest, Data, Effect
from ..ui import commands as c
from ..ui import wording
from ..ui.app import App
from ..ui.drafts import draft_of, restore
from ..ui.front_end import PAGE, FrontEnd
from ..ui.view import View
from .bridge import Bridge


class GamePage:
    """Call `start` first. A method that changes anything returns the state to draw."""

    def __init__(self, bridge: Bridge) -> None:
        self.library = bridge.library
        backend = KeyValueBackend(bridge)
        backend.restore()
        self.session = Session(Store(backend), bridge, bridge.library, locales=bridge.locales())
        self._code = ""  # the last that the page was told
        self._has_quiz = bool(self.library.quiz or self.session.games.last(QUIZ))

    def start(self, fragment: str, mark: str, address: str, draft: Any) -> Data:
        """Open the challenge in the address, or else the game of the tab's bookmark and draft."""
        opening = self.session.open_anyway(request_in(mark, fragment))
        self.app, self._code = App(self.session, opening, FrontEnd(PAGE, address)), ""
        return self._state(restore(self.app, draft) if draft else [])

    def go_offline(self) -> None:
        """Have a quiz do without its language and its dictionary, which cannot be fetched."""
        self.session.languages.is_fixed = self.library.is_offline = True

    def run(self, *command: Any) -> Data:
        """Give the app a command."""
        return self._state(self.app.run(command))

    def key(self, name: str, text: str) -> Data:
        """Press a key."""
        from ..ui.bindings import board_tables, command_for

        app = self.app
        if app.screens.screen:  # Its dialog has closed, which a browser is slow to report.
            app.run((c.CLOSE,))
        if name == "escape" and self._is_welcoming():
            return self.close_welcome()
        command = command_for((name, text), board_tables(PAGE, app.stage, app.invitation))
        state = self._state(app.run(command))
        if command[0] == c.SUBMIT and app.revealing:
            state["spoken"] = self._last_turn()
        return state

    def revealed(self) -> None:
        """Say that the last row has turned over."""
        self.app.receive([{"event": events.REVEALED}])

    def answered(self, request: CoachRequest, reply: Data | None) -> Data:
        """Give the app the coach's reply, or None if another question took this one's place."""
        self.app.receive([{"event": events.ANSWERED, "request": request, "reply": reply}])
        return self._state()

    def fetched(self) -> Data:
        """Say that a file which a screen was `lacking` has arrived."""
        self.app.screens.is_stale = True
        self.app.screens.update()
        return self._state()

    def close_welcome(self) -> Data:
        """Put away the card that a first visit shows."""
        self.app.is_newcomer = False
        return self._state()

    def unsaved(self) -> dict[str, str]:
        """Return the games that the storage has not taken, as it would hold them."""
        return {name_of(record): text_of(record) for record in self.session.games.unsaved.values()}

    def save_again(self) -> bool:
        """Try to save those games. Return whether there were any, and all are now saved."""
        if not self.session.games.unsaved:
            return False
        self.session.midend.save_again()
        if self.session.games.unsaved:
            return False
        if self.app.message in self.app.troubles:  # It says that saving fails.
            self.app.message, self.app.is_refusal = "", False
        return True

    def aftermath(self) -> Data:
        """Return the game's figures, and the words left after each row if it has one board."""
        from ..ui.figures import figures

        record, game = self.session.midend.record, self.session.midend.game
        puzzle, today = record.puzzle, self.session.clock.today()
        totals, left = self.session.games.totals_of(record, today), game.counts or self._counts()
        return {
            "figures": totals and figures(totals, puzzle.source, puzzle.rules),
            "left": left[:-1] + [0] if left and game.won else left,
        }

    def meaning(self) -> str:
        """Return what the finished game's word means, or ""."""
        return wording.meaning_of(self.session)

    def catalogue(self) -> str:
        """Return the sentences of the language that is spoken, for the page's own."""
        return self.library.catalogue(self.session.languages.spoken)

    def countdown(self) -> str:
        """Return how long it is until the next daily."""
        return wording.countdown(self.session)

    def _wanted(self) -> list[str]:
        """Return the files to keep for use offline: any quiz's, and what the next visit opens.

        While a link's game in another language goes on, nothing else is fetched.
        """
        midend, library = self.session.midend, self.library
        if attempt := midend.attempt():
            from .quiz import files_wanted

            return files_wanted(attempt, library) + [library.file_of(None, None)]
        is_visiting = midend.record.list_id != library.own_list()[0] and not midend.game.over
        return [] if is_visiting else [library.file_of(None, None)]

    def _counts(self) -> list[int]:
        """Return the words left after each row, or nothing where that cannot be told."""
        from ..game.candidates import narrowing, tier_of
        from ..records.hints import facts_in

        midend, game = self.session.midend, self.session.midend.game
        if not midend.has_words or len(game.boards) > 1 or game.puzzle.quiz:
            return []
        board, facts = game.boards[0], facts_in(midend.record)
        lefts = narrowing(midend.words, board.rows, tier_of(game.origin), facts)
        is_sound = board.answer or all(lefts)  # An answer fits its rows, even if it is not listed.
        return [max(1, len(left)) for left in lefts] if is_sound else []

    def _is_welcoming(self) -> bool:
        """A variant has a sentence of its own, and a quiz has no room for the card."""
        game = self.session.midend.game
        is_plain = game.puzzle.rules == CLASSIC and not game.puzzle.quiz
        return self.app.is_newcomer and not game.guesses and is_plain

    def _last_turn(self) -> str:
        """Return the marks of the guess that has just been played, for a screen reader."""
        from ..game.clues import spoken

        game, alphabet = self.session.midend.game, self.session.midend.alphabet
        if len(game.boards) == 1:
            return spoken(game.boards[0].rows[-1], alphabet)
        from ..ui.several import spoken_turn

        return " ".join(spoken_turn(game, len(game.guesses), alphabet))

    def _suggestion(self) -> Data | None:
        midend = self.session.midend
        if not midend.game.takes_marks:
            return None
        from ..ui.hints import word_to_take

        word = word_to_take(midend)
        label = tr("I played {guess}", guess=midend.written(word))
        return {"word": word, "label": label} if word and not self.app.typed else None

    def _daily_note(self) -> str:
        """Return what tells the Daily button's game from the one on the board."""
        puzzle, own_length = self.session.midend.record.puzzle, self.library.own_list()[1]
        if puzzle.length != own_length and not puzzle.quiz:
            return tr("{count} letters", count=own_length)
        return "" if puzzle.rules == CLASSIC else tr("classic")

    def _hint_label(self) -> str:
        if not self.session.midend.record.words(HINT):
            return tr("Hint")
        from ..ui.hints import button_label

        return button_label(self.session.midend)

    def _state(self, effects: list[Effect] | None = None) -> Data:
        """web/js/game/types.d.ts describes this."""
        app, session, midend = self.app, self.session, self.session.midend
        view, record, screens = View(app, reveals=False), midend.record, app.screens
        is_offering = midend.game.over or wording.reminder(session)
        own_list, own_length, _ = self.library.own_list()
        answer = midend.written(wording.last_answer(midend.game)) if view.finished else ""
        is_quiz = record.puzzle.source == QUIZ
        self._has_quiz = self._has_quiz or is_quiz
        code = midend.code  # A quiz's is long, so it is sent once.
        is_new, self._code = code != self._code or not is_quiz, code
        return {
            "title": " · ".join([part for part in view.title if part != midend.today]),
            "boards": view.boards,
            "captions": view.captions,
            "turn": view.turn,
            "keyboard": view.keyboard,
            "message": view.message,
            "tone": view.tone,
            "hints": view.hints,
            "hint_label": self._hint_label() if midend.game.has_hints else "",
            "clue": midend.clue,
            "speech": midend.speech,
            "verdict": view.verdict,
            "is_over": view.finished,
            "answer": answer,
            "has_meanings": record.list_id == ENGLISH and bool(answer),
            "can_play": midend.has_words and not view.finished,
            "can_review": midend.has_words and bool(midend.game.guesses) and not is_quiz,
            "takes_marks": midend.game.takes_marks,
            "can_take_back": midend.allows(TAKE_BACK),
            "suggestion": self._suggestion(),
            "welcome": wording.welcome(midend) if self._is_welcoming() else "",
            "invitation": app.invitation and self.library.invitation(app.invitation),
            "invited_to": app.invitation,
            "language": session.languages.spoken,
            "has_quiz": self._has_quiz,
            "is_quiz": is_quiz,
            "source": record.puzzle.source,
            "is_daily": record.key == daily_key(own_list, own_length, midend.today),
            "daily_note": self._daily_note(),
            "practice": midend.practice(),
            "offer": wording.offer_label(session) if is_offering else "",
            "screen": screens.name,
            "shape": screens.screen and screens.screen.shape(),
            "is_from_menu": screens.is_from_menu,
            "settings": session.settings.chosen,
            "game": record.key,
            "bookmark": bookmark(record, midend.today) if midend.has_words else "",
            "draft": draft_of(app),
            "code": code if is_new else None,
            "wanted": self._wanted() if is_new else None,
            "lacking": sorted(self.library.lacking),
            "effects": effects or [],
        }
