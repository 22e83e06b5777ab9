"""The usual keys and behaviour of a list, a form and a text. A screen builds on one of these."""

from ...sentences import N_, tr
from ...session.session import Session
from ...types import Block, Button, Command, Field, Item, KeyLabel, Keys, Shape, TextShape
from .. import commands as c
from ..bindings import OTHER
from ..coaching import Coaching
from ..front_end import FrontEnd
from ..wording import CTRL_D_QUITS
from .base import BACK, MOVE, SIDEWAYS, UP_AND_DOWN, Screen

MAX_TEXT = 2000  # in a field
TO_SETTINGS: Keys = {"tab": (c.SHOW, "settings")}
SCROLLING: Keys = {
    "up": (c.SCROLL, -1, 0),
    "down": (c.SCROLL, 1, 0),
    "page-up": (c.SCROLL, -10, 0),
    "page-down": (c.SCROLL, 10, 0),
}
TYPING: Keys = {
    "text": (c.WRITE, ""),
    "paste": (c.WRITE, ""),
    "backspace": (c.RUB_OUT, 1),
    "ctrl-u": (c.RUB_OUT, MAX_TEXT),
    "ctrl-w": (c.RUB_OUT, MAX_TEXT),
}


class ListScreen(Screen):
    """Items that each give a command. `fill` adds them."""

    title = ""

    def __init__(self, session: Session, front_end: FrontEnd, coaching: Coaching) -> None:
        self.items: list[Item] = []
        self.commands: list[Command] = []
        super().__init__(session, front_end, coaching)

    def fill(self) -> None:
        """Call `add` for each item."""
        raise NotImplementedError

    def below(self) -> list[Block]:
        """Return what follows the items."""
        return []

    def add(self, key: str, label: str, command: Command, detail: str = "") -> Item:
        """Add an item, and return it."""
        self.items.append({"key": key, "label": label, "detail": detail})
        self.commands.append(command)
        return self.items[-1]

    def read(self) -> None:
        """The cursor stays on its item, if items come or go above it."""
        chosen = self.commands[self.cursor : self.cursor + 1]
        self.items, self.commands = [], []
        self.fill()
        if chosen and chosen[0] in self.commands:
            self.cursor = self.commands.index(chosen[0])
        self.select(0)

    def shape(self) -> Shape:
        return {
            "shape": "list",
            "title": tr(self.title),
            "items": self.items,
            "cursor": self.cursor,
            "has_more": False,
            "preview": None,
            "blocks": self.below(),
            "buttons": [],
        }

    def keys(self) -> list[Keys]:
        return [UP_AND_DOWN, TO_SETTINGS, {"text": (c.WRITE, "")}]

    def footer(self) -> list[KeyLabel]:
        return [("Enter", N_("choose"), 1), MOVE, BACK, CTRL_D_QUITS]

    def select(self, rows: int) -> None:
        self.cursor = (self.cursor + rows) % max(1, len(self.items))

    def point(self, index: int) -> None:
        if not 0 <= index < len(self.items):
            raise ValueError(tr("That is not one of the choices."))
        self.cursor = index

    def write(self, text: str) -> Command | None:
        keys = [item["key"] for item in self.items]
        return self.run((c.TAP, keys.index(text.upper()))) if text.upper() in keys else None

    def pick(self) -> Command | None:
        return self.commands[self.cursor] if self.commands else None


class FormScreen(Screen):
    """Fields that each take a text or a choice. Typing goes to the nearest that takes a text."""

    title = ""
    submit = ""  # the label of its button, if it has one

    def form(self) -> list[Field]:
        """Return the fields, with their values."""
        raise NotImplementedError

    def below(self) -> list[Block]:
        """Return what follows the fields."""
        return []

    def change(self, name: str, value: str) -> None:
        """Take a field's new value, which is a sound one."""
        self.fields[name] = value

    def read(self) -> None:
        self.select(0)

    def shape(self) -> Shape:
        buttons: list[Button] = []
        if self.submit:
            buttons.append({"label": tr(self.submit), "command": (c.PICK,), "is_primary": True})
        return {
            "shape": "form",
            "title": tr(self.title),
            "fields": self.form(),
            "cursor": self.cursor,
            "blocks": self.below(),
            "buttons": buttons,
        }

    def keys(self) -> list[Keys]:
        return [TYPING, UP_AND_DOWN, SIDEWAYS]

    def select(self, rows: int) -> None:
        self.cursor = (self.cursor + rows) % len(self.form())

    def point(self, index: int) -> None:
        self.select(index - self.cursor)

    def set(self, name: str, value: str) -> None:
        for field in self.form():
            if field["name"] == name and (not field["choices"] or value in dict(field["choices"])):
                self.change(name, value[:MAX_TEXT])
                return
        raise ValueError(tr("That is not one of the choices."))

    def cycle(self, steps: int) -> None:
        """Change the choice under the cursor, or else the next one."""
        fields = [field for field in self.form()[self.cursor :] if field["choices"]]
        if fields:
            values = [value for value, _ in fields[0]["choices"]]
            at = values.index(fields[0]["value"]) + steps
            self.set(fields[0]["name"], values[at % len(values)])

    def write(self, text: str) -> Command | None:
        if field := self._text_field():
            self.set(field["name"], field["value"] + text)
        return None

    def rub_out(self, count: int) -> None:
        if field := self._text_field():
            self.set(field["name"], field["value"][:-count])

    def _text_field(self) -> Field | None:
        fields = [field for field in self.form()[: self.cursor + 1] if not field["choices"]]
        return fields[-1] if fields else None


class TextScreen(Screen):
    """Something to read. A key that means nothing else leaves it."""

    title = ""

    def blocks(self) -> list[Block]:
        """Return the text."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """Return the buttons that stand for its own keys."""
        return []

    def shape(self) -> TextShape:
        return {
            "shape": "text",
            "title": tr(self.title),
            "pages": [],
            "page": 0,
            "blocks": self.blocks(),
            "buttons": self.buttons(),
        }

    def keys(self) -> list[Keys]:
        return [SCROLLING, TO_SETTINGS, {OTHER: (c.BACK,)}]

    def footer(self) -> list[KeyLabel]:
        return [BACK, CTRL_D_QUITS]
