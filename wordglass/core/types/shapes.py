"""What a screen gives to be drawn: a list, a form, a text, a calendar or a row to mark.

Each front end draws each shape once: ui/shapes.py for a terminal, hosts/terminal/listings.py for
line mode, and web/js/game/shapes.js for the game page.
"""

from typing import Literal, NotRequired, TypedDict

from .commands import Command

# A letter, and a mark's name or "typed", "cursor", "empty" or "untried". With several boards, a
# key has one of those for each, or "closed" for a solved or hidden one, with spaces between.
# An apostrophe, a hyphen or a space in a word of a quiz is a "sign".
Tile = tuple[str, str]
Grid = list[list[Tile]]  # a board, or a keyboard


class Caption(TypedDict):
    """What heads one of several boards."""

    number: int
    text: str  # its word and solving turn, once those can be told
    state: str  # "open", "hidden", "solved" or "missed"


class Figures(TypedDict):
    played: int
    numbers: list[tuple[str, str]]  # each with its name
    bars: list[tuple[str, int, bool]]  # a label, a count, and whether the last game is in it


class Words(TypedDict):
    """A paragraph, or what to say until the coach has answered."""

    kind: Literal["prose", "waiting"]
    text: str
    tone: str  # "plain", "muted", "strong" or "refusal"


class Link(TypedDict):
    kind: Literal["link"]
    text: str
    address: str


class Legend(TypedDict):
    """Tiles, or keys, each beside what it means. A key has the state "key"."""

    kind: Literal["legend"]
    rows: list[tuple[Tile, str]]


class Chart(TypedDict):
    kind: Literal["chart"]
    figures: Figures


class Trend(TypedDict):
    """Scores from 0 to 99, the oldest first, with a caption."""

    kind: Literal["trend"]
    scores: list[int]
    text: str


class Scored(TypedDict):
    """A guess in a review, or with no tiles the whole game."""

    kind: Literal["scored"]
    word: str  # as it is written, for a front end that draws no tiles here
    tiles: list[Tile]
    skill: int | None
    luck: int | None
    says: str
    left: str
    figures: str


class Table(TypedDict):
    """Its last column may be long. A terminal has no room for the headings."""

    kind: Literal["table"]
    headings: list[str]
    rows: list[list[str]]


Block = Words | Link | Legend | Chart | Trend | Scored | Table


class Button(TypedDict):
    """For a front end that has buttons. A terminal names the screen's keys in their place."""

    label: str
    command: Command
    key: NotRequired[str]
    is_primary: NotRequired[bool]
    is_on: NotRequired[bool]  # of one that stays pressed


class _Shape(TypedDict):
    title: str
    blocks: list[Block]  # These follow a list's items, a form's fields or a calendar's days.
    buttons: list[Button]


class PastGame(TypedDict):
    """It has no answer until the game is over."""

    date: str
    words: str  # its length and list, where they are not the usual ones
    standing: Tile
    answer: str
    marks: list[tuple[int, ...]]


class Item(TypedDict):
    key: str  # that picks it, or ""
    label: str
    detail: str
    language: NotRequired[str]  # of its label
    game: NotRequired[PastGame]


class Preview(TypedDict):
    """A game to show in place of the one on the board."""

    title: list[str]
    boards: list[Grid]
    captions: list[Caption]
    turn: int


class ListShape(_Shape):
    """TAP picks an item by its index."""

    shape: Literal["list"]
    items: list[Item]
    cursor: int
    has_more: bool  # More are read as the cursor comes near the end.
    preview: Preview | None


class Field(TypedDict):
    """One with no choices takes text."""

    name: str
    label: str
    value: str
    choices: list[tuple[str, str]]  # each with its label
    about: str


class FormShape(_Shape):
    """SET gives a field a value, and PICK submits the form."""

    shape: Literal["form"]
    fields: list[Field]
    cursor: int


class TextShape(_Shape):
    """It may be one of several pages, which CYCLE turns."""

    shape: Literal["text"]
    pages: list[str]  # their titles
    page: int


class Day(TypedDict):
    number: int
    standing: Tile
    about: str
    is_open: bool  # whether it has a puzzle yet


class CalendarShape(_Shape):
    """TAP picks a day by its number, and LEAP turns the months."""

    shape: Literal["calendar"]
    month: str
    series: str
    weekdays: list[str]
    weeks: list[list[Day | None]]  # from Monday, with None for a day of another month
    cursor: int
    date: str  # under the cursor
    has_earlier: bool
    has_later: bool


class RowShape(_Shape):
    """A guess that the player marks. TAP gives a tile its next mark, and PICK plays the row."""

    shape: Literal["row"]
    tiles: list[Tile]
    cursor: int


Shape = ListShape | FormShape | TextShape | CalendarShape | RowShape
