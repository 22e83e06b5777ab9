"""What has happened. session/events.py names each event, and says what it means."""

from typing import Any, Literal, TypedDict

from .requests import CoachRequest


class PlainEvent(TypedDict):
    event: Literal["opened", "changed", "ended", "tick", "revealed", "drawn"]


class Guessed(TypedDict):
    event: Literal["guessed"]
    guess: str
    marks: list[tuple[int, ...] | None]  # for each board, or None if it was solved or hidden
    turn: int


class Refused(TypedDict):
    event: Literal["refused"]
    text: str
    reason: str
    message: str


class Hinted(TypedDict):
    event: Literal["hinted"]
    step: str
    told: dict[str, Any]


class Message(TypedDict):
    event: Literal["news", "trouble", "declined", "delayed"]
    message: str


class Answered(TypedDict):
    event: Literal["answered"]
    request: CoachRequest
    reply: dict[str, Any] | None


Event = PlainEvent | Guessed | Refused | Hinted | Message | Answered
