"""The screens of a game played elsewhere: marking a row, and entering a whole game."""

from ...game.alphabet import is_token
from ...game.limits import MAX_TURNS, MODES, TURNS
from ...game.puzzles import ELSEWHERE, PRACTICE
from ...game.rules.elsewhere import ALL_CORRECT, SIGNS, Elsewhere, digits_of, marks_in, unlisted
from ...game.scoring import CORRECT, MARK_NAMES
from ...records.record import GUESS
from ...sentences import N_, tr
from ...session.challenges import words_for, words_typed
from ...types import Command, Field, KeyLabel, Keys, Shape
from .. import commands as c
from ..front_end import LINES, PAGE
from ..wording import CTRL_D_QUITS
from .base import BACK, Screen, paragraph
from .kinds import FormScreen

MARKING: Keys = {
    "text": (c.WRITE, ""),
    "paste": (c.WRITE, ""),
    "backspace": (c.RUB_OUT, 1),
    "left": (c.SELECT, -1),
    "right": (c.SELECT, 1),
    "up": (c.CYCLE, 1),
    "down": (c.CYCLE, -1),
    " ": (c.CYCLE, 1),
    "enter": (c.PICK,),
    "escape": (c.CLOSE,),
}
BY_TAPS = N_("Tap each tile until it has the mark that you got.")
BY_KEYS = N_("Type its marks: G in place, Y elsewhere, B absent. Or 2, 1 and 0.")


class Marks(Screen):
    """The field `word` is being given its `marks`, as digits. They begin with the known greens."""

    is_for_one_game = True

    def begin(self) -> None:
        game = self.midend.game
        if not isinstance(game, Elsewhere) or game.over:
            raise ValueError(tr("That is not one of the choices."))
        self._game, self._length = game, game.puzzle.length
        self.fields.update(word="", marks="0" * self._length)

    def read(self) -> None:
        self.select(0)

    def shape(self) -> Shape:
        word, words = self.fields["word"], self.midend.words
        states = [MARK_NAMES[int(digit)] for digit in self.fields["marks"]]
        name = self.front_end.name
        how = "" if name == LINES else tr(BY_TAPS if name == PAGE else BY_KEYS)
        return {
            "shape": "row",
            "title": tr("Which marks did it get?"),
            "tiles": list(zip(words.alphabet.upper(word), states)),
            "cursor": self.cursor,
            "blocks": paragraph(unlisted([word], words), "refusal") + paragraph(how, "muted"),
            "buttons": [
                {"label": tr("That was the word"), "command": (c.WRITE, "="), "key": "="},
                {"label": tr("Done"), "command": (c.PICK,), "is_primary": True},
            ],
        }

    def keys(self) -> list[Keys]:
        return [MARKING]

    def footer(self) -> list[KeyLabel]:
        own = [("Enter", N_("done"), 1), ("=", N_("that was the word"), 0)]
        return own + [("←→", N_("move"), 3), BACK, CTRL_D_QUITS]

    def accepts(self, name: str, value: str) -> bool:
        is_sound = is_token(value) if name == "word" else not value.strip("012")
        return is_sound and len(value) == self._length

    def set(self, name: str, value: str) -> None:
        """Take the word, and begin its marks. One that was taken back has those that it had."""
        if not self.accepts("word", value):
            return
        marks = self._game.known_marks(value)
        for _, action, word, detail in self.midend.record.moves:
            if (action, word) == (GUESS, value) and detail and min(detail["marks"]) < CORRECT:
                marks = detail["marks"]
        self.fields.update(word=value, marks=digits_of(marks))

    def select(self, rows: int) -> None:
        """The cursor can be just past the last tile, so that one key too many changes nothing."""
        self.cursor = max(0, min(self.cursor + rows, self._length))

    def rub_out(self, count: int) -> None:
        self.select(-1)

    def cycle(self, steps: int) -> None:
        self.cursor = min(self.cursor, self._length - 1)
        self._mark((int(self.fields["marks"][self.cursor]) + steps) % (CORRECT + 1))

    def point(self, index: int) -> None:
        self.select(index - self.cursor)

    def run(self, command: Command) -> Command | None:
        if command[0] != c.TAP:
            return super().run(command)
        self.point(command[1])
        self.cycle(1)
        return None

    def write(self, text: str) -> Command | None:
        if text == ALL_CORRECT:
            return c.GUESS, self.fields["word"] + " " + text
        if len(text) > 1:
            self.cursor = 0
        elif text.lower() not in SIGNS:
            raise ValueError(tr(BY_KEYS))
        for mark in marks_in(text, self._length if len(text) > 1 else 1):
            self._mark(mark)
            self.select(1)
        return None

    def pick(self) -> Command | None:
        return c.GUESS, self.fields["word"] + " " + self.fields["marks"]

    def _mark(self, mark: int) -> None:
        marks, at = self.fields["marks"], self.cursor
        self.fields["marks"] = (marks[:at] + str(mark) + marks[at + 1 :])[: self._length]


class Finished(FormScreen):
    """Takes a game's answer and its guesses, and works out the marks."""

    title = N_("Enter a finished game")
    submit = N_("Save")
    takes_letters = True

    def begin(self) -> None:
        self.fields.update(answer="", guesses="", mode=MODES[0])

    def form(self) -> list[Field]:
        modes = [(choice, tr(choice)) for choice in MODES]
        texts: list[tuple[str, str, list[tuple[str, str]], str]] = [
            ("answer", tr("Answer"), [], tr("The word that was to be found.")),
            ("guesses", tr("Guesses"), [], tr("All of them in order, with spaces between.")),
            ("mode", tr("Mode"), modes, ""),
        ]
        return [
            {
                "name": name,
                "label": label,
                "value": self.fields[name],
                "choices": choices,
                "about": about,
            }
            for name, label, choices, about in texts
        ]

    def footer(self) -> list[KeyLabel]:
        keys = [("Enter", N_("save"), 1), ("↑↓", N_("move"), 3), ("←→", N_("mode"), 2)]
        return keys + [BACK, CTRL_D_QUITS]

    def accepts(self, name: str, value: str) -> bool:
        return name != "mode" or value in MODES

    def pick(self) -> Command | None:
        answer, guesses = self.fields["answer"].strip(), words_typed(self.fields["guesses"])
        if not (answer and guesses):
            self.cursor = 1 if answer else 0
            return None
        return c.opening(
            {
                "source": PRACTICE,
                "rules": ELSEWHERE,
                "length": words_for(answer, self.session.library).length,
                "mode": self.fields["mode"],
                "turns": max(TURNS, min(len(guesses), MAX_TURNS)),
                "answer": answer,
                "guesses": " ".join(guesses),
            }
        )
