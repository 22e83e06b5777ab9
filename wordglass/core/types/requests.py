"""What is asked of the mid end, and of the coach."""

from typing import Any, Literal, TypedDict

SourceName = Literal["daily", "practice", "challenge", "quiz"]
Action = Literal["guess", "drop-hard", "give-up"]  # of a move that the mid end is asked to make


class Request(TypedDict, total=False):
    """Which game to open. With no key at all, it is where the player left off."""

    # Which puzzle: a source with what that needs, or a saved game's key as `id`.
    source: SourceName | None
    date: str | None
    seed: int | None
    code: str | None
    answer: str
    attempt: int  # at the library's quiz; by default the last
    id: str | None
    # Which words, and which rules if the game is new.
    list: str | None
    length: int | None
    rules: str | None
    mode: str | None
    turns: int | None

    again: bool  # to begin a challenge or a quiz anew, rather than show its result
    on: str | None  # the date of the bookmark that this request was read from


class CoachRequest(TypedDict):
    """A step of a hint, or a "review". Only a review is told the answer."""

    ask: str
    kind: str | None  # the game's source, or None for one played elsewhere
    list: str
    length: int
    mode: str
    turns: int
    rows: Any  # each guess with its marks, as JSON has them
    told: Any  # the facts that hints gave away, likewise
    answer: str | None
