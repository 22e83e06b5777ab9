"""What can be asked of the interface. ui/commands.py names each command, and says what it does."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from .requests import CoachRequest, Request


class Place(TypedDict):
    """How far a visit to a screen has got."""

    cursor: int
    fields: dict[str, str]


class Draft(Place):
    """All that is on show, but in no record. A page keeps it over a reload or a reconnect."""

    game: str  # which it was
    turn: int
    is_over: bool
    typed: str
    screen: str
    from_menu: bool


Effect = (
    tuple[Literal["redraw", "suspend", "quit", "interrupt"]]
    | tuple[Literal["copy"], str]
    | tuple[Literal["browse"], str]
    | tuple[Literal["ask"], CoachRequest]
)
Command = (
    Effect
    | tuple[Literal["erase", "clear", "submit", "hint", "give_up", "take_back", "next", "share"]]
    | tuple[Literal["back", "close", "pick", "dismiss", "refresh", "accept", "decline"]]
    | tuple[Literal["type", "paste", "write"], str]
    | tuple[Literal["guess", "speak", "show"], str]
    | tuple[Literal["select", "cycle", "leap", "rub_out", "point", "tap"], int]
    | tuple[Literal["set"], str, str]
    | tuple[Literal["scroll"], int, int]
    | tuple[Literal["open"], Request]
    | tuple[Literal["open_and"], Request, "Command"]
)
Keys = Mapping[str, Command]  # by a key's name or character: see ui/bindings.py
KeyLabel = tuple[str, str, int]  # a key, what it does, and a rank: the highest are left out first
